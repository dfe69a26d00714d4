"""NetworkX graphs, in and out."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

import networkx as nx

from explorer.engine import limits
from explorer.engine.errors import InvalidInput


def plain(graph: nx.DiGraph[str], **about: object) -> nx.DiGraph[str]:
    """A copy that can be changed, with no None and no list, which GraphML cannot hold."""
    copy: nx.DiGraph[str] = nx.DiGraph(graph)
    copy.graph = {key: " ".join(v) if isinstance(v, list) else v for key, v in (graph.graph | about).items()}
    for node in copy.nodes.values():
        node.update(colour=node["colour"] or "", x=float(node["x"]), y=float(node["y"]))
    return copy


def node_link(graph: nx.Graph[Hashable], game: str) -> dict[str, Any]:
    """A user's graph, as the data that board files hold. It need not name its game."""
    if len(graph) > limits.SQUARES:
        raise InvalidInput("long-list", limit=limits.SQUARES).at(field="nodes")
    data: dict[str, Any] = dict(nx.node_link_data(graph, edges="edges"))
    return data | {"graph": {"game": game} | graph.graph}
