"""A stand-in for a cluster's Thanos querier. It knows selectors by their metric, and queries by their text."""

import re

from tests.support.services.server import Request, Response, Server


class Prometheus(Server):
    def __init__(self, version="4.14.2", platform="AWS", token=""):
        super().__init__()
        self.token = token
        self.series = []  # (metric, labels, value)
        self.results = {}  # a query's samples, or a whole Response
        for kind in "current", "completed":
            self.add("cluster_version", type=kind, version=version)
        self.add("cluster_version", type="initial", version="4.9.3")
        self.add("cluster_infrastructure_provider", type=platform)

    def add(self, metric, value=1, **labels):
        self.series.append((metric, labels, value))

    def move_to(self, version, kinds=("current", "completed")):
        for metric, labels, _ in self.series:
            if metric == "cluster_version" and labels["type"] in kinds:
                labels["version"] = version

    def answer(self, request: Request) -> Response:
        if self.token and request.headers.get("Authorization") != f"Bearer {self.token}":
            return Response(b"Unauthorized", 401)
        if request.path != "/api/v1/query":
            return Response(b"404 page not found", 404)
        query = request.value("query")
        if isinstance(given := self.results.get(query), Response):
            return given
        found = self._selected(query) if given is None else [({}, value) for value in given]
        result = [{"metric": labels, "value": [1.7e9, str(value)]} for labels, value in found]
        return Response({"status": "success", "data": {"resultType": "vector", "result": result}})

    def _selected(self, selector):
        wanted = dict(re.findall(r'(\w+)="([^"]*)"', selector))
        return [
            (labels, value)
            for metric, labels, value in self.series
            if metric == selector.partition("{")[0] and wanted.items() <= labels.items()
        ]
