"""Every credential here is made up, and put together at run time so that no scanner takes it for real."""

from base64 import b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.text.redact import MASK, find_secrets, redact

NOISE = "q7Zt3LmX9vBc2NdK8wRf5HyJ4pGs6TaE1uVo0CiW"
KEY_LINE = "MIIE" + NOISE + NOISE[:20]
BEGIN, END = (f"-----{edge} RSA PRIVATE" + " KEY-----" for edge in ("BEGIN", "END"))


def encoded(text):
    return b64encode(text.encode()).decode()


# The text around a secret, and the secret.
SECRETS = {
    "openshift token": ("oc login --token={} --server=https://api.example.com:6443", "sha256" + "~" + NOISE),
    "old openshift token": ("oc login --token {}", NOISE),
    "jwt": ("failed to verify {} for user", "ey" + "JhbGciOiJSUzI1NiJ9.ey" + "JzdWIiOiJ4In0." + NOISE),
    "bearer header": ('curl -H "Authorization: Bearer {}" https://example.com', NOISE),
    "bearer header of letters": ("authorization: bearer {}", "abcdefghij"),
    "go header map": ('"Authorization":["Bearer {}"]', NOISE),
    "basic header": ("Authorization: Basic {}", encoded("user:pw")),
    "keystone header": ("X-Auth-Token: {}", "gAAAA" + NOISE),
    "cookie": ("Cookie: {}", f"csrf=1; session={NOISE}"),
    "pull secret": (
        '{{"auths":{{"quay.io":{{"auth":"{}","email":"x@example.com"}}}}}}',
        encoded("u:" + NOISE),
    ),
    "escaped pull secret": (r'"{{\"quay.io\":{{\"auth\":\"{}\"}}}}"', encoded("user:pw")),
    "encoded pull secret": ("pull secret is {}", encoded('{"auths":{"quay.io":{"auth":"dTpw"}}}')),
    "dockerconfigjson": ("  .dockerconfigjson: {}", encoded('{ "auths": {}}')),
    "kubeconfig key": ("    client-key-data: {}", encoded(NOISE)),
    "kubeconfig token": ("  user:\n    token: {}", NOISE),
    "encoded key": ("  tls.key: {}", encoded(f"{BEGIN}\n{KEY_LINE}")),
    "secret manifest": (
        "data:\n  clouds.yaml: {}\nkind: Secret\nmetadata:\n  name: credentials",
        encoded("clouds: {}"),
    ),
    "private key": (BEGIN + "\n{}" + END, f"{KEY_LINE}\n{KEY_LINE}\nAb==\n"),
    "private key in json": (BEGIN + "\\n{}" + END, f"{KEY_LINE}\\n{KEY_LINE}\\n"),
    "private key without its end": (BEGIN + "\n{}\nand then it fails", f"{KEY_LINE}\n{KEY_LINE}"),
    "private key without its start": ("tail:\n{}\n" + END, f"{KEY_LINE}\n{KEY_LINE}\nAb=="),
    "aws key id": ("using {} in us-east-1", "AK" + "IA" + NOISE[:16].upper()),
    "aws secret": ("aws_secret_access_key = {}", NOISE[:20] + "/+" + NOISE[:18]),
    "aws json": ('"SecretAccessKey": "{}",', NOISE),
    "azure secret": ('"aadClientSecret": "{}"', "plain-words"),
    "azure storage": ("AccountName=x;AccountKey={}", NOISE + "=="),
    "azure signature": ("https://x.example.com/c?sv=2020&sig={}&se=1", NOISE + "%3D"),
    "google key": ("key {} is invalid", "AI" + "za" + NOISE[:35]),
    "ibm key": ("IBMCLOUD_API_KEY={}", NOISE),
    "github token": ("cloning with {}", "gh" + "p_" + NOISE[:36]),
    "github fine-grained token": ("cloning with {}", "github" + "_pat_" + NOISE),
    "slack token": ("got {} back", "xo" + "xb-1234-5678-" + NOISE),
    "slack app token": ("got {} back", "xa" + "pp-1-A01-22-" + NOISE),
    "slack webhook": ("https://hooks.slack" + ".com/services/{}", "T01/B02/" + NOISE),
    "url": ("proxy http://admin:{}@proxy.example.com:3128 refused", "hunter2"),
    "url with at sign": ("postgres://admin:{}@db.example.com/x", "p@ss"),
    "url without user": ("redis://:{}@cache", "swordfish"),
    "assignment": ("OS_PASSWORD={} openstack server list", "swordfish"),
    "yaml": ("  password: {}\n  username: admin", "swordfish"),
    "quoted with spaces": ('password = "{}"', "correct horse battery"),
    "curly quotes": ("password: “{}”", "hunter two"),
    "installer": ('user: "kubeadmin", and password: "{}"', "abcde-FGHIJ-23456-klmno"),
    "sentence": ("the password is {} for now", "Hunter2!"),
    "flag": ("tool --password {} --verbose", "hunter2"),
    "oc login": ("oc login -u kubeadmin -p {} https://api.example.com:6443", "swordfish"),
    "curl user": ("curl -k -u admin:{} https://example.com", "swordfish"),
    "htpasswd": ("htpasswd -c -B -b users.htpasswd admin {}", "swordfish"),
    "literal": ("oc create secret generic x --from-literal=password={}", "swordfish"),
    "environment list": ("- name: DB_PASSWORD\n  value: {}", "swordfish"),
    "xml": ("<password>{}</password>", "swordfish"),
    "hadoop xml": ("<name>ssl.keystore.password</name>\n<value>{}</value>", "swordfish"),
    "after a rejected value": ("token: token: {}", NOISE),
}

HARMLESS = [
    "quay.io/openshift-release-dev/ocp-release@sha256:" + "0123456789abcdef" * 4,
    "pvc-3a4d4c56-1516-11ea-996d-fa163eb648be uid: 6db49b6b-03b7-11ea-9868-fa163e7e4b6e",
    "commit f1f40153af071e9778d3ada5ec6dc93e9adfaa9d",
    "error generating windows-user-data secret: unable to parse private key: ssh: no key found",
    "cannot initialize cloud provider using data from the secret: Authentication failed",
    'secret="openshift-config/pull-secret" secret: builder-token-x7k2p secretName: etcd-all-certs',
    "failed to refresh token: oauth2: cannot fetch token: 401 Unauthorized",
    "invalid bearer token, token lookup failed",
    "invalid username/password: unauthorized: incorrect credentials",
    "the password is wrong",
    "password=$PASSWORD token=${TOKEN} password: <password> password=**** password: {{ .pw }}",
    'curl -H "Authorization: Bearer $(oc whoami -t)" https://api.example.com:6443/healthz',
    "oc login -u kubeadmin -p $(cat auth/kubeadmin-password)",
    "automountServiceAccountToken: true",
    "token: /var/run/secrets/kubernetes.io/serviceaccount/token",
    "PWD=/home/core bypass=1 podman run -u 1000:1000 x",
    "https://registry.example.com:5000/v2/image@sha256:abc ssh://git@example.com:22/repo",
    "certificate-authority-data: " + encoded("-----BEGIN CERTIFICATE-----\n" + KEY_LINE),
    "at org.apache.hadoop.security.token.Token.renew(Token.java:377)",
    "beeline -u jdbc:hive2://localhost:10000 tool -u https://example.com",
    "ssl://0.0.0.0:61616?needClientAuth=true&cipher=AES128",
    "key: node-role.kubernetes.io/master",
]


@pytest.mark.parametrize(("around", "secret"), SECRETS.values(), ids=SECRETS)
@pytest.mark.parametrize("setting", ["{}", "İ saw this:\n{}\nAny idea?"])
def test_only_the_secret_is_replaced(around, secret, setting):
    text = setting.format(around.format(secret))
    assert redact(text) == setting.format(around.format(MASK))
    assert find_secrets(text)
    assert not find_secrets(redact(text))


@pytest.mark.parametrize("text", HARMLESS)
def test_ordinary_text_stays(text):
    assert redact(text) == text
    assert find_secrets(text) == []


def test_each_kind_is_named_once_by_its_best_name():
    token = "sha256" + "~" + NOISE
    assert find_secrets(f"--token={token} Bearer {token} password=hunter2") == ["OpenShift token", "password"]


FRAGMENTS = [*(part for case in SECRETS.values() for part in case), MASK, "password", "token", *"=:\"' \n\\@"]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=5), max_size=12).map("".join))
def test_redacting_twice_changes_nothing(text):
    assert redact(redact(text)) == redact(text)


@pytest.mark.parametrize("unit", ["token=", "eyJ", "://a:", "a", BEGIN, "login ", 'password="', "Cookie: a"])
def test_a_very_long_line_is_read_to_its_end(unit):
    token = "sha256" + "~" + NOISE
    assert NOISE not in redact(unit * (300_000 // len(unit)) + " " + token)
