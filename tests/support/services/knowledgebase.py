"""A stand-in for the search of Red Hat's Knowledgebase, which also gives loose matches."""

from tests.support.services.server import Response, Server

ERROR = 'level=error msg="error: tide gauge drifted beyond tolerance in namespace payments at harbour.example.com:8443 10.2.3.4"'
FITTING = "Tide gauge drifted beyond tolerance & stopped"

_DOCUMENTS = [
    {"publishedTitle": "How to size a namespace", "view_uri": "https://kb.example/solutions/2"},
    {
        "publishedTitle": "subscriber_only",
        "allTitle": ["<mark>Tide gauge</mark> drifted beyond tolerance &amp; stopped"],
        "view_uri": "https://kb.example/solutions/1",
        "issue": ["The body, which is for subscribers."],
    },
    {"publishedTitle": "Tide gauge drifted beyond tolerance", "view_uri": "javascript:alert(1)"},
    {},
]


class KnowledgebaseServer(Server):
    def answer(self, request):
        return Response({"response": {"numFound": len(_DOCUMENTS), "docs": _DOCUMENTS}})
