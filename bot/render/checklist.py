"""A plan's steps in words, each with its commands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.render.card import card
from bot.render.document import Code, Item, Layout, Length, Paragraph, Prose, Section, Strong, Text, joined
from bot.render.preparations import preparation_source, preparation_text, unsupported_text
from bot.render.verdict import other_tier_advice, risk_reason
from knowledge.cluster.fleet.risks import query_command
from knowledge.model.answer import Topic
from knowledge.model.bug import Bug
from knowledge.model.checklist import (
    Acknowledgment,
    Action,
    ChannelChoice,
    ControlPlaneOnly,
    Hop,
    NodePoolUpdate,
    RemovedApis,
    Task,
)
from knowledge.model.cluster import BlockedDrain, Cluster, FiringAlert, HealthFault, UpgradeBlocker
from knowledge.model.facts import Hazard
from knowledge.model.plan import Plan, PlanReason
from knowledge.model.preparations import OperatorUpdate, Preparation, StreamNotice, UpdateState
from knowledge.model.result import Result
from knowledge.model.risks import Applies, PlannedRisk
from knowledge.text.series import in_a_series
from knowledge.versions.version import Version, stream_of

_HEALTH = (
    "oc adm upgrade\noc get co,nodes\noc get pdb -A\n"
    "oc get mcp -o custom-columns=NAME:.metadata.name,PAUSED:.spec.paused,"
    "NODES:.status.machineCount,READY:.status.readyMachineCount"
)
_HOSTED_HEALTH = "oc get clusterversion,co,nodes\noc get pdb -A"
_REMOVED_APIS = (
    """oc get apirequestcounts -o jsonpath='{range .items[?(@.status.removedInRelease!="")]}"""
    r"""{.status.removedInRelease}{"\t"}{.status.requestCount}{"\t"}{.metadata.name}{"\n"}{end}'"""
)
_OPERATORS = (
    "oc get subscriptions.operators.coreos.com -A "
    "-o custom-columns=CSV:.status.installedCSV,CHANNEL:.spec.channel"
)
_GATES = "oc get configmap admin-gates -n openshift-config-managed -o yaml"
_ANNOTATE_CHECK = "oc annotate mhc <name> -n openshift-machine-api cluster.x-k8s.io/paused"
_HOSTED = "hostedcluster <name> -n <namespace>"
_MOST_APIS = 6  # that are named
_MOST_OPERATORS = 8


@dataclass(frozen=True, slots=True)
class Instruction:
    """One step, as its reader is told it."""

    title: str
    lines: tuple[Text, ...] = ()  # sentences, quotes and commands
    warning: str = ""
    hazards: tuple[Hazard, ...] = ()
    source: str = ""
    check: str = ""  # a long command, which is left out where room is short
    needs_guide: bool = False  # its guide's procedure is the step, and not just further reading

    @property
    def commands(self) -> list[str]:
        blocks = (line.text for line in self.lines if isinstance(line, Code))
        return [*(command for block in blocks for command in block.split("\n")), *filter(None, [self.check])]


def checklist_section(plan: Plan, length: Length) -> Section:
    items, given = [], set()
    for step, said in zip(plan.steps, instructions(plan), strict=True):
        key = step.guide.advice_key if step.guide else ""
        items.append(_item(replace(said, needs_guide=False) if key in given else said, step.guide, length))
        given.add(key)
    rest = " follow, and end any pause. `knownbug plan` has them all."
    return Section("Checklist", tuple(items), Layout.NUMBERED, rest)


def instructions(plan: Plan) -> list[Instruction]:
    return [_instruction(step.action, plan) for step in plan.steps]


def _item(said: Instruction, guide: Bug | None, length: Length) -> Item:
    text = (said.title and Strong(said.title), said.title and " ", joined("\n", said.lines))
    item = Item(text, said.source, said.warning)
    if said.check:
        check = Paragraph(("It applies if this gives 1:\n", Code(said.check)))
        return replace(
            item, details=(check,), without_details=" The terminal's answer has the command that decides it."
        )
    if guide is None:
        return item
    pointer = f"\nMore: `{'/bug' if length is Length.BRIEF else 'knownbug show'} {guide.id}`"
    if not said.needs_guide:
        return replace(item, text=(text, pointer))
    sections = (
        part for topic, part in card(Result(guide)).sections if topic in (Topic.CHECK, Topic.WORKAROUND)
    )
    steps = tuple(replace(step, source="") for section in sections for step in section.items)
    procedure = tuple(Paragraph((step.warning and f"[{step.warning}] ", step.text)) for step in steps)
    return replace(item, details=procedure, without_details=pointer)


def _instruction(action: Action, plan: Plan) -> Instruction:
    match action:
        case Task():
            return _task(action, plan)
        case Preparation():
            said = _preparation(action, plan)
            return replace(said, warning="blocks the update") if action.blocks else said
        case PlannedRisk():
            return _risk(action)
        case RemovedApis():
            return _removed_apis(action)
        case OperatorUpdate():
            return _operator_update(action)
        case Acknowledgment():
            return _acknowledgment(action, plan)
        case ChannelChoice(channel):
            return _channel(channel, plan.cluster)
        case ControlPlaneOnly():
            return _pause(action, plan)
        case Hop():
            return _hop(action, plan)
        case NodePoolUpdate(release):
            patch = _patch("nodepool <name> -n <namespace>", _release_image(release))
            return Instruction(
                f"Update each node pool to {release}.",
                ("On the management cluster:", Code(patch), "Wait until `oc get nodepool -A` shows it."),
                "replaces or reboots nodes",
                (Hazard.DELETES, Hazard.RESTARTS),
            )


def _task(task: Task, plan: Plan) -> Instruction:
    match task:
        case Task.FILL_GAP:
            return _fill_gap(plan)
        case Task.FIND_ANOTHER_WAY:
            return Instruction("Take another way.", (" ".join(_other_ways(plan)),))
        case Task.PLAN_AGAIN:
            return _plan_again(plan)
        case Task.CHECK_HEALTH:
            return _health(plan.cluster)
        case Task.CHECK_OPERATORS:
            return _operators(plan)
        case Task.BACK_UP if plan.cluster.is_hosted:
            where = "Its etcd runs on the management cluster, so take the backup there, as with OADP."
            return Instruction("Back up the hosted cluster.", (where,))
        case Task.BACK_UP:
            why = "It restores only onto this release, and holds no data from volumes."
            return Instruction("Back up etcd.", (why,), needs_guide=True)
        case Task.PAUSE_HEALTH_CHECKS:
            why = "They may replace a node that is only rebooting. Leave machine-api-termination-handler."
            commands = f'oc get mhc -n openshift-machine-api\n{_ANNOTATE_CHECK}=""'
            return Instruction("Pause your machine health checks, if any.", (why, Code(commands)))
        case Task.RESUME_HEALTH_CHECKS:
            when = "Once every node is updated:"
            return Instruction("Resume the machine health checks.", (when, Code(f"{_ANNOTATE_CHECK}-")))
        case Task.UNPAUSE_POOLS:
            lines = (
                "The workers now update in turn.",
                Code(_patch("mcp/<pool>", '{"spec":{"paused":false}}')),
                "Wait until `oc get mcp` shows every pool as updated.",
            )
            return Instruction(
                "Unpause each pool that you paused.", lines, "reboots nodes", (Hazard.RESTARTS,)
            )
        case Task.CONFIRM:
            again = f"Repeat step {_number(plan, Task.CHECK_HEALTH)}, and take a new backup."
            return Instruction("Confirm the result.", (again,))


def _fill_gap(plan: Plan) -> Instruction:
    name = plan.cluster.name or "NAME"
    if plan.reason is PlanReason.PROMETHEUS_UNREAD:
        what, command = "Mend the connection to its Prometheus, then:", "knownbug refresh"
    elif plan.reason is PlanReason.PARTLY_READ:
        what, command = "Collect the dump again, then:", f"knownbug cluster add {name} --from <dump>"
    else:
        what, command = "This fetches the update graphs and the release notes:", "knownbug sync"
    return Instruction("Get what is missing, and plan again.", (what, Code(command)))


def _other_ways(plan: Plan) -> Iterator[str]:
    advice = plan.advice
    if plan.reason is PlanReason.DOWNGRADE:
        yield f"Look for a later release with the fix: ask for the plan from {plan.start} with no target."
        yield f"To run {plan.target}, install a new cluster."
    elif plan.reason is PlanReason.SIBLING_STREAMS:
        yield "Ask for the plan to 5.1."
    else:
        if advice.nearest:
            yield f"Ask for the plan to {advice.nearest}, the nearest release with a route."
        if advice.other_tier:
            yield other_tier_advice(advice)
        wait = "Or wait" if advice.nearest or advice.other_tier else "Wait"
        yield f"{wait} until `oc adm upgrade --include-not-recommended` offers one."
        yield "Do not force an update that the channel lacks."


def _plan_again(plan: Plan) -> Instruction:
    name = plan.cluster.name
    tell = f"Refresh {name}'s facts with `knownbug refresh` or `knownbug cluster add` first. " if name else ""
    return Instruction("Ask for the plan again.", (f"{tell}The steps of the update follow then.",))


def _health(cluster: Cluster) -> Instruction:
    wanted = "every operator is available and not degraded, every node is Ready"
    if not cluster.is_hosted:
        wanted += ", no pool is paused or behind"
    if not cluster.is_single_node:  # whose one node is not drained
        wanted += ", no budget allows 0 disruptions"
    lines: tuple[Text, ...] = (
        f"Go on only if {wanted}, and no critical alert fires.",
        Code(_HOSTED_HEALTH if cluster.is_hosted else _HEALTH),
    )
    if cluster.is_hosted:
        lines += ("Update the management cluster and its multicluster engine first, to support the target.",)
    return Instruction("Check the cluster's health.", lines)


def _preparation(preparation: Preparation, plan: Plan) -> Instruction:
    quote, source = (
        Prose(preparation_text(preparation, plan.cluster)),
        preparation_source(preparation, plan.cluster),
    )
    match preparation.about:
        case StreamNotice() as notice:
            return _removal(preparation, notice, quote, source)
        case HealthFault(kind=kind, name=name) if kind:
            look = "Paste what this prints, for the cause and its remedy:"
            lines = (quote, look, Code(f"oc describe {kind.lower()} {name}"))
            return Instruction(f"Repair {name}.", lines, source=source)
        case HealthFault(name=name):
            return Instruction(f"Repair {name}.", (quote,), source=source)
        case UpgradeBlocker():
            return Instruction("Lift the block.", (quote,), source=source, needs_guide=True)
        case FiringAlert(name=name):
            return Instruction(
                "Clear the alert.", (quote, f"Ask about {name} for its runbook."), source=source
            )
        case BlockedDrain():
            return Instruction("Let the nodes drain.", (quote,), source=source)
        case UpdateState.UNDER_WAY:
            return Instruction("Wait.", (quote, Code("oc get clusterversion")))
    return Instruction("Find why the cluster's version is failing.", (quote,), source=source)


def _removal(preparation: Preparation, notice: StreamNotice, quote: Prose, source: str) -> Instruction:
    check, removal = notice.check, preparation.removal
    if preparation.blocks and removal:
        name = check.name if check else removal.network or "the feature"
        remedy = (check and check.remedy) or quote
        lines = (f"The cluster can be updated up to the version before {removal.stream}.", remedy)
        return Instruction(f"Move off {name}.", lines, source=source, needs_guide=True)
    if not check:
        return Instruction(f"See whether you use what {notice.stream} removes.", (quote,), source=source)
    said = f"Gone in {notice.stream}. The cluster is affected if {check.sign}:"
    remedy = check.remedy and f"If so, before {notice.stream}: {check.remedy}"
    return Instruction(f"Check for {check.name}.", (said, Code(check.command), remedy))


def _risk(risk: PlannedRisk) -> Instruction:
    evaluation = risk.evaluation
    met = f"{risk.name}, in {risk.release} ({risk_reason(evaluation)}):"
    lines: tuple[Text, ...] = (Prose(" ".join(filter(None, (met, risk.message, risk.url))).rstrip(":")),)
    if risk.bug and evaluation.applies is Applies.UNKNOWN and not evaluation.query:
        lines += tuple(Prose(check.text) for check in risk.bug.facts.checks[:1])
    return Instruction(
        "",
        lines,
        "applies" if evaluation.applies is Applies.YES else "may apply",
        check=query_command(evaluation.query) if evaluation.query else "",
    )


def _removed_apis(removed: RemovedApis) -> Instruction:
    named = f" ({in_a_series(removed.apis, _MOST_APIS)})" if removed.apis else ""
    verb = "remove" if removed.streams[1:] else "removes"
    return Instruction(
        "Find removed APIs in use.",
        (
            f"{in_a_series(removed.streams)} {verb} APIs{named}. This lists each with its calls in a day:",
            Code(_REMOVED_APIS),
            "Move their callers to the newer version. Ignore calls by Kubernetes' own controllers.",
        ),
    )


def _operators(plan: Plan) -> Instruction:
    support, sentences = plan.operators, []
    if support.supported:
        sentences.append(f"In need of no update: {in_a_series(support.supported, _MOST_OPERATORS)}.")
    if names := list(dict.fromkeys(update.operator for update in support.updates)):
        sentences.append(f"See below for {in_a_series(names, _MOST_OPERATORS)}.")
    if support.unknown:
        sentences.append(f"Not known: {in_a_series(support.unknown, _MOST_OPERATORS)}.")
    which = "Any other" if sentences else "Each"
    sentences.append(f"{which} must support every version on the route. This lists them:")
    return Instruction("Check the installed operators.", (" ".join(sentences), Code(_OPERATORS)))


def _operator_update(update: OperatorUpdate) -> Instruction:
    source = preparation_source(Preparation(update), Cluster())
    if not update.wanted:
        advice = "Wait for one, or ask Red Hat, before you start."
        return Instruction(
            f"Decide about {update.operator}.", (f"{unsupported_text(update)} {advice}",), source=source
        )
    when = "It could not be done earlier." if update.is_after else "Do it before you go on."
    how = "Follow its own update path, by its subscription's channel."
    title = f"Update {update.operator} to {update.wanted}."
    lines = (f"{unsupported_text(update)} {when} {how}",)
    return Instruction(title, lines, "restarts it", (Hazard.RESTARTS,), source)


def _acknowledgment(asked: Acknowledgment, plan: Plan) -> Instruction:
    certain = [gate for gate in asked.gates if not gate.condition]
    possible = [gate for gate in asked.gates if gate.condition]
    lines: list[Text] = [
        Prose(preparation_text(one, plan.cluster))
        for one in asked.asked_by
        if isinstance(one.about, UpgradeBlocker) or not asked.gates
    ]
    if certain:
        apis = _number(plan, RemovedApis)
        lines += [
            f"Only once step {apis}, run on {asked.leaving}, finds no caller:",
            _acknowledge(certain[0].key),
        ]
    if possible or not certain:
        lines += [f"On {asked.leaving}, read what {'else ' if certain else ''}it asks for:", Code(_GATES)]
        lines += [f"It has `{gate.key}` if the cluster has {gate.condition}." for gate in possible]
        if certain:
            lines.append("Do what each says, then set its key in the same way.")
        else:
            key = possible[0].key if len(possible) == 1 else "<key>"
            lines += ["If it asks, do what it says, and then:", _acknowledge(key)]
    if asked.leaving == str(stream_of(plan.start)):
        lines.append("An update that was already requested then starts.")
    return Instruction(f"Acknowledge the update to {asked.entering}.", tuple(lines))


def _acknowledge(key: str) -> Code:
    return Code(_patch("configmap admin-acks -n openshift-config", f'{{"data":{{"{key}":"true"}}}}'))


def _channel(channel: str, cluster: Cluster) -> Instruction:
    if cluster.is_hosted:
        lines = "On the management cluster:", Code(_patch(_HOSTED, f'{{"spec":{{"channel":"{channel}"}}}}'))
    else:
        lines = "That starts nothing.", Code(f"oc adm upgrade channel {channel}")
    return Instruction(f"Choose the channel {channel}.", lines)


def _pause(pause: ControlPlaneOnly, plan: Plan) -> Instruction:
    commands = [] if pause.channel in plan.channels else [f"oc adm upgrade channel {pause.channel}"]
    commands.append(_patch("mcp/<pool>", '{"spec":{"paused":true}}'))
    why = f"Workers then reboot once between {pause.first} and {pause.second}. Pause every pool but master:"
    return Instruction("Optional: pause the worker pools.", (why, Code("\n".join(commands))))


def _hop(hop: Hop, plan: Plan) -> Instruction:
    cluster, is_known = plan.cluster, not _is_stream(hop.release)
    name = hop.release if is_known else f"a release of {hop.release}"
    lister = f"`oc get {_HOSTED} -o yaml`" if cluster.is_hosted else "`oc adm upgrade`"
    sentences = []
    if not hop.is_first:
        but = " (the pools that you paused stay so)" if hop.may_be_paused else ""
        health, backup = _number(plan, Task.CHECK_HEALTH), _number(plan, Task.BACK_UP)
        sentences.append(f"First repeat steps {health}{but} and {backup}.")
    if cluster.is_hosted:
        sentences.append("On the management cluster,")
    sentences.append(f"{lister} must offer it{', with no Upgradeable=False' if hop.is_minor else ''}.")
    if hop.risks and not cluster.is_hosted:
        sentences.append(
            f"If it is not recommended for {in_a_series(hop.risks, 3)}, wait for a later release, "
            "or accept that by adding `--allow-not-recommended`."
        )
    if cluster.is_hosted:
        sentences.append("Keep the present image's architecture. There is no way back.")
        command = _patch(_HOSTED, _release_image(hop.release))
        end = "Wait until its version is Completed."
        warning = "restarts the control plane"
    else:
        sentences.append("There is no way back, so never add `--force`.")
        command = f"oc adm upgrade --to={hop.release if is_known else '<version>'}"
        end = "Wait until `oc get clusterversion` shows it, no longer progressing."
        warning = "stops all workloads" if cluster.is_single_node else "reboots nodes"
    if hop.is_first and cluster.platform == "AWS":
        end += " On ROSA, use `rosa upgrade cluster` instead."
    return Instruction(
        f"Update to {name}.", (" ".join(sentences), Code(command), end), warning, (Hazard.RESTARTS,)
    )


def _is_stream(release: str) -> bool:
    return Version.parse(release) == stream_of(release)


def _release_image(release: str) -> str:
    tag = f"{'<version>' if _is_stream(release) else release}-<architecture>"
    return f'{{"spec":{{"release":{{"image":"quay.io/openshift-release-dev/ocp-release:{tag}"}}}}}}'


def _patch(target: str, patch: str) -> str:
    return f"oc patch {target} --type=merge -p '{patch}'"


def _number(plan: Plan, wanted: Task | type) -> int:
    """The number of the step that is a task, or of the first with an action of some type."""
    actions = enumerate((step.action for step in plan.steps), start=1)
    return next(number for number, action in actions if wanted in (action, type(action)))
