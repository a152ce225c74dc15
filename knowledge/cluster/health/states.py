"""The general rule: what the conditions, phase and replicas of any resource say of its health."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from knowledge.cluster.dump import events
from knowledge.cluster.dump.dump import Dump
from knowledge.cluster.dump.layout import Component, workload
from knowledge.cluster.health.faults import Fault, Subject, age_of, named, reported, since, stated
from knowledge.cluster.objects import kinds
from knowledge.cluster.objects.resource import Fields, Form, Resource
from knowledge.logs.forms import form_of
from knowledge.model.findings import Excerpt, Severity

_MOST_CONDITIONS = 4
_MOST_EVENTS = 4
_RESTARTS = 3  # of the pod that works for a resource, such as a DataVolume's importer
_LONGEST_STATE = 120  # characters
_SUCCESS = re.compile("Succeeded|Completed?$")
_RUN_NUMBER = re.compile(r"(?:-(?:retry-)?\d+)+(?=-|$)|-(?:r-)?[a-z0-9]{5,6}$")
_CRITICAL = "HEALTH_ERR"
_SUPERSEDED = "A later run succeeded."
_SCALED = ("Deployment", "DeploymentConfig", "StatefulSet")
_COUNTED = ("Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "DeploymentConfig", "MachineSet")


class _Sign(NamedTuple):
    """One field that tells of trouble."""

    state: str
    evidence: Excerpt
    message: str = ""
    since: str = ""
    is_passing: bool = False  # every new object shows it for a while
    is_work: bool = False  # and it is no fault unless it is known to have lasted


def state_faults(kind_name: str, dump: Dump, now: str) -> Iterator[Fault]:
    """Yields a fault for each unhealthy resource of a kind."""
    kind, resources = kinds.kind(kind_name), dump.all(kind_name)
    successes = Successes([one for one in resources if kind.runs and _has_succeeded(one)], now)
    for resource in resources:
        signs = _signs(resource, kind, dump)
        if not signs:
            continue
        age, warnings = age_of(resource, now), dump.events.warnings(resource)[-_MOST_EVENTS:]
        is_explained = any(one.fields.text("type") == "Warning" for one in warnings)
        if not is_explained and all(_may_pass(sign, age, kind) for sign in signs):
            continue
        if not warnings and _is_idle(resource, dump):
            continue
        fault = replace(_fault(resource, kind, signs, warnings), part_of=_wholes(resource, dump))
        yield (
            replace(fault, severity=Severity.INFO, reason=_SUPERSEDED)
            if successes.follow(resource)
            else fault
        )


class Successes:
    """The runs that succeeded, such as a job's pods or a pipeline's runs."""

    def __init__(self, runs: Sequence[Resource], now: str) -> None:
        self._now = now
        self._latest: dict[tuple[str, str], tuple[float, str, int]] = {}
        for run in sorted(runs, key=self._order):
            self._latest[_series(run)] = self._order(run)

    def follow(self, run: Resource) -> bool:
        """Whether another run of the same thing has succeeded since."""
        latest = self._latest.get(_series(run))
        return latest is not None and latest >= self._order(run)

    def _order(self, run: Resource) -> tuple[float, str, int]:
        """Sorts by age. Runs that do not tell theirs are mostly numbered, and so listed in order."""
        age = age_of(run, self._now)
        return -(age or 0), run.fields.text("metadata", "creationTimestamp"), run.line if age is None else 0


def _series(run: Resource) -> tuple[str, str]:
    return run.namespace, _RUN_NUMBER.sub("", workload(run.name))


def _has_succeeded(run: Resource) -> bool:
    return bool(_SUCCESS.match(run.fields.text("status", "phase")) or run.condition("Succeeded", "True"))


def _may_pass(sign: _Sign, age: float | None, kind: kinds.Kind) -> bool:
    if age is None:
        return sign.is_work
    return sign.is_passing and age < kind.patience * (3 if sign.is_work and kind.patience <= 5 else 1)


def _is_idle(resource: Resource, dump: Dump) -> bool:
    """Whether it only waits for a user: a claim for its first pod, or a service for a stopped workload."""
    if resource.kind in ("Service", "Endpoints"):
        same = (one for kind in _SCALED for one in dump.all(kind) if one.name == resource.name)
        return any(one.fields.text("spec", "replicas") == "0" and one.is_beside(resource) for one in same)
    return [events.reason_of(one) for one in dump.events.of(resource)][-1:] == ["WaitForFirstConsumer"]


def _wholes(part: Resource, dump: Dump) -> tuple[Subject, ...]:
    """Returns a ReplicaSet's Deployment or the Service of Endpoints, which tells of the same fault."""
    wholes = {"ReplicaSet": ("Deployment", part.name.rpartition("-")[0]), "Endpoints": ("Service", part.name)}
    kind, name = wholes.get(part.kind, ("", ""))
    return tuple(
        Subject(kind, one.label) for one in dump.all(kind) if one.name == name and one.is_beside(part)
    )


def _fault(resource: Resource, kind: kinds.Kind, signs: list[_Sign], warnings: list[Resource]) -> Fault:
    told = [events.event_excerpt(one) for one in warnings]
    said = [*(sign.message for sign in signs), *map(events.message_of, warnings)]
    state = signs[0].state[:_LONGEST_STATE]
    if state.startswith(_CRITICAL):  # Ceph's lesser checks must not be taken for the fault
        said = said[0].split("\n")[:1]
    return Fault(
        Severity.CRITICAL if state.startswith(_CRITICAL) or kind.name == "Installation" else Severity.WARNING,
        f"Unhealthy {resource.kind}" if kind.name != "Installation" else "Failed installation",
        Subject(resource.kind, resource.label),
        (*told, *(sign.evidence for sign in signs)),
        reported(resource, *said)
        or reported(resource, resource.header and f"{resource.header}\n{resource.source}"),
        cause=f"{state} {form_of(' '.join(said))}",
        since=min(filter(None, (sign.since for sign in signs)), default=""),
        components=(Component(resource.namespace, workload(resource.name)),),
        resource=resource,
        state=state.removeprefix("Failed: ").removesuffix("Failed") if kind.name == "Installation" else state,
        guide=kind.guide(" ".join(sign.state for sign in signs)),
    )


def _signs(resource: Resource, kind: kinds.Kind, dump: Dump) -> list[_Sign]:
    """Returns what tells of trouble, with what is surest first."""
    status, states = resource.fields.at("status"), kinds.states_of(resource)
    is_intended = any(
        state in kind.healthy or kinds.rule("at_rest").fullmatch(state) for state in states.values()
    )
    if is_intended and not status.text("errorMessage"):
        return []
    signs = [*_state_signs(resource, kind, states), *_condition_signs(resource, kind)]
    if not dump.is_gathered:  # there, the pods tell of these, and better
        signs += _count_signs(resource)
    return sorted(signs, key=lambda sign: (sign.is_work, sign.is_passing))


def _state_signs(resource: Resource, kind: kinds.Kind, states: dict[str, str]) -> Iterator[_Sign]:
    status = resource.fields.at("status")
    if resource.kind == "CertificateSigningRequest" and not states and not status.at("conditions"):
        states = {"phase": "Pending"}
    if resource.fields.text("metadata", "deletionTimestamp") and resource.fields.at("metadata", "finalizers"):
        states = states | {"deletionTimestamp": "Terminating"}
    details = [status.text("ceph", "details", key, "message") for key in status.texts("ceph", "details")]
    keys = (
        "errorMessage",
        "message",
        "failureReason",
        "failureMessage",
        "health.message",
        "operationState.message",
    )
    told = [*details, *(status.text(*key.split(".")) for key in keys if not details)]
    message, reason = (
        "\n".join(dict.fromkeys(filter(None, told))),
        status.text("reason") or "".join(details[:1]),
    )
    for path, state in states.items():
        is_faulty = kinds.rule("faulty").search(state)
        is_work = bool(kinds.rule("working").search(state))
        if is_faulty or is_work or state in kind.faulty or kinds.rule("waiting").search(state):
            shown = f"{state}: {reason}" if reason else state
            text = f"{named(resource)}: {state if details else shown}: {message}".removesuffix(": ")
            evidence = resource.excerpt(text, path.rpartition(".")[2], state)
            yield _Sign(shown, evidence, message, "", not is_faulty, is_work and not is_faulty)
    if error := status.text("errorMessage"):
        yield _Sign(error, resource.excerpt(f"{named(resource)}: {error}", "errorMessage"), error)


def _condition_signs(resource: Resource, kind: kinds.Kind) -> Iterator[_Sign]:
    status = resource.fields.at("status")
    holders = (status, *status.each("ingress"), *status.each("parents"))  # a route has them for each router
    # Some kinds keep past conditions too, and then the last of a type counts.
    conditions = {one.text("type"): one for holder in holders for one in holder.each("conditions")}
    if resource.kind == "ClusterServiceVersion":  # whose conditions are all history
        return
    summaries = [one for name, one in conditions.items() if kinds.rule("summaries").fullmatch(name)]
    is_well = bool(summaries) and all(one.text("status").title() == "True" for one in summaries)
    is_well |= not summaries and status.text("phase") in ("Ready", "Succeeded", "Completed")
    ignored = kind.ignored + kind.outdated.get(status.text("state"), ())
    bad = [one for name, one in conditions.items() if name not in ignored and _is_bad(one, is_well)]
    for one in sorted(bad, key=lambda one: (one in summaries, not one.text("message")))[:_MOST_CONDITIONS]:
        name, reason, value = one.text("type"), one.text("reason"), one.text("status").title()
        state = name if value == "True" else f"{name}={value}"
        is_failure = (value == "True" and name != "Pending") or kinds.rule("faulty").search(
            reason.replace("Unavailable", "")
        )
        yield _Sign(
            f"{state}: {reason}" if reason and reason != name else state,
            stated(resource, one),
            one.text("message") and f"{reason}: {one.text('message')}".removeprefix(": "),
            since(one),
            is_passing=not is_failure and name != "Succeeded",
        )


def _is_bad(condition: Fields, is_well: bool) -> bool:
    """Whether a condition tells of a fault. Where the whole is well, only a few conditions still can."""
    name, status, reason = condition.text("type"), condition.text("status").title(), condition.text("reason")
    if kinds.rule("intended").search(reason) or condition.text("severity") == "Info":
        return False
    if name == "Progressing":
        return status == "False" and reason == "ProgressDeadlineExceeded"
    if kinds.rule("bad").search(name):
        return status == "True" and (not is_well or name in ("Degraded", "Failed", "ReplicaFailure", "Error"))
    is_lost = status == "Unknown" and name in ("Available", "ManagedClusterConditionAvailable")
    return not is_well and bool(kinds.rule("good").search(name)) and (status == "False" or is_lost)


def _count_signs(resource: Resource) -> Iterator[_Sign]:
    """Yields what only numbers and lists tell: missing replicas, no endpoints, a full quota."""
    spec, status = resource.fields.at("spec"), resource.fields.at("status")
    wanted = spec.number("replicas") or status.number("desiredNumberScheduled")
    ready = status.number("readyReplicas") or status.number("numberReady")
    counts_ready = (
        resource.form is not Form.MANIFEST and not resource.fields.text("kind")
    ) or resource.kind in _COUNTED
    state, is_passing = "", True
    if counts_ready and ready < wanted and not resource.condition("Available", "True"):
        state = f"{ready} of {wanted} ready"
    elif resource.kind == "Endpoints" and not status:
        state = "" if any(one.at("addresses") for one in resource.fields.each("subsets")) else "NoEndpoints"
    elif resource.kind == "PodDisruptionBudget" and status.number("expectedPods"):
        state = "" if status.number("disruptionsAllowed") else "NoDisruptionAllowed"
    elif status.number("restartCount") >= _RESTARTS:
        state, is_passing = f"{status.number('restartCount'):,} restarts", False
    elif resource.kind == "ResourceQuota":
        full = [
            name for name, most in status.texts("hard").items() if "0" != most == status.text("used", name)
        ]
        state, is_passing = f"{', '.join(full)} used up" if full else "", False
    if state:
        yield _Sign(state, resource.excerpt(f"{named(resource)}: {state}"), is_passing=is_passing)
