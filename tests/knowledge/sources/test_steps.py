from knowledge.formats.markup.steps import as_steps


def test_a_step_that_promises_a_command_reaches_to_it():
    passages = [
        "Read its log with the following command.",
        "Use your own pod's name.",
        "```\noc logs $POD\n```",
    ]
    steps = as_steps([*passages, "Then look for the lease."], "Diagnosis")
    assert [step.text for step in steps] == ["\n".join(passages), "Then look for the lease."]
