// node precompile.mjs FOLDER: replace the Python sources in the folder's archives with bytecode, using the Pyodide that
// is there. Compiling is most of what a browser would otherwise do at every visit.
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: folder });
pyodide.mountNodeFS("/archives", folder);
pyodide.runPython(`
import py_compile, warnings, zipfile
from pathlib import Path

warnings.simplefilter("ignore")
source, target = Path("/tmp/source.py"), Path("/tmp/source.pyc")
for path in [*Path("/archives").glob("*.whl"), Path("/archives/python_stdlib.zip")]:
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            if name.endswith(".py"):
                source.write_bytes(content)
                if py_compile.compile(source, target, name, quiet=2):
                    name, content = name + "c", target.read_bytes()
            archive.writestr(name, content)
`);
