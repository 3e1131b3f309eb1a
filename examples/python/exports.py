"""Prints each fact of an export with its quote: Turtle by SPARQL, and GraphML with NetworkX.

pip install -r examples/python/requirements.txt
lectern export facts.ttl && python examples/python/exports.py facts.ttl
lectern export facts.graphml && python examples/python/exports.py facts.graphml
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import networkx
import rdflib

QUOTES = """
PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#>
PREFIX prov: <http://www.w3.org/ns/prov#>
PREFIX oa: <http://www.w3.org/ns/oa#>

SELECT ?subject ?predicate ?object ?quote WHERE {
    ?fact rdf:subject ?subject ; rdf:predicate ?predicate ; rdf:object ?object ;
        prov:wasDerivedFrom/oa:hasSelector/oa:exact ?quote .
}
"""


def from_turtle(path: Path) -> Iterator[str]:
    graph = rdflib.Graph().parse(path, format="turtle")
    for *terms, quote in graph.query(QUOTES):
        fact = " ".join(term.n3(graph.namespace_manager) for term in terms)
        yield f"{fact} from {str(quote)!r}"


def from_graphml(path: Path) -> Iterator[str]:
    graph = networkx.read_graphml(path)
    names = graph.nodes(data="name")
    for source, target, edge in graph.edges(data=True):
        fact = f"{names[source]} -{edge['label']}-> {names[target]}"
        yield f"{fact} from {edge['quote']!r}" if "quote" in edge else fact


READERS = {".ttl": from_turtle, ".graphml": from_graphml}

if __name__ == "__main__":
    if len(sys.argv) != 2 or (path := Path(sys.argv[1])).suffix not in READERS:
        sys.exit(__doc__)
    try:
        for line in sorted(READERS[path.suffix](path)):
            print(line)
    except (OSError, SyntaxError, networkx.NetworkXError) as error:
        sys.exit(f"error: {error}")
