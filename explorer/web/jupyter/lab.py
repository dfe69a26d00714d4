"""Open writable copies of the notebooks in JupyterLab."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from explorer import shipped
from explorer.files import disk
from explorer.web.lazy_packages import skip_slow_import


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy those that are missing. One that is there may hold the user's work, and is never touched."""
    copied = []
    for source in sorted(shipped.NOTEBOOKS.rglob("*.ipynb")):
        target = folder / source.relative_to(shipped.NOTEBOOKS)
        if ".ipynb_checkpoints" not in source.parts and not (target.exists() or target.is_symlink()):
            disk.make_folder(target.parent)
            disk.write(target, source.read_text(encoding="utf-8"))
            copied.append(target)
    with suppress(OSError):  # with no folder for Jupyter's signatures, the copies still work
        _trust(copied)
    return copied


def _trust(notebooks: list[Path]) -> None:
    """JupyterLab brings a board back after a reload only in a trusted notebook. We vouch for fresh copies alone."""
    skip_slow_import()
    import nbformat
    from nbformat.sign import NotebookNotary

    with NotebookNotary() as notary:
        for path in notebooks:
            notary.sign(nbformat.read(path, nbformat.NO_CONVERT))


def open_lab(folder: Path, port: int, browser: bool) -> None:
    skip_slow_import()
    copy_notebooks(folder)
    from jupyterlab.labapp import LabApp

    arguments = [
        f"--ServerApp.root_dir={folder.resolve()}",
        "--ServerApp.kernel_websocket_connection_class=explorer.web.jupyter.extension.PromptConnection",
        "--HTMLExporter.preprocessors=explorer.web.jupyter.handout.PlotlyAsHtml",
        "--LabApp.default_url=/lab/tree/start.ipynb",
        f"--port={port}",
        # Jupyter's offer of news would cover the stepper's buttons, and its check for a rebuild is slow.
        f"--LabApp.app_settings_dir={Path(__file__).parent / 'lab_settings'}",
    ]
    # Containers often have no user but root, and the server still listens on localhost with a token.
    server: Any = LabApp
    server.launch_instance([*arguments, "--allow-root", *["--no-browser"] * (not browser)])
