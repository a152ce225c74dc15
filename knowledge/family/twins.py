from knowledge.model.records import Report
from knowledge.text.similarity import share_a_subject


def tell_of_one_thing(one: Report, other: Report) -> bool:
    return share_a_subject(one.doc_text, other.doc_text)
