"""Every credential here is made up, and put together at run time so that no scanner takes it for real."""

import re
from base64 import b64encode
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.text.redact import MASK, redact, scan_secrets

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
    "skopeo": ("skopeo copy --dest-creds bob:{} docker://a docker://b", "swordfish"),
    "skopeo with equals": ("skopeo inspect --src-creds=bob+robot:{} docker://a", "swordfish"),
    "ipmitool": ("ipmitool -I lanplus -H 10.0.0.5 -U root -P {} power status", "calvin"),
    "ldapsearch": ("ldapsearch -x -D 'cn=admin,dc=example' -w '{}' -b dc=example", "two words"),
    "proxy user": ("curl --proxy-user bob:{} https://example.com", "swordfish"),
    "mysql": ("mysql -u root -p{} orders", "Sw0rdfish"),
    "redis": ("redis-cli -h cache -a {} ping", "swordfish"),
    "keytool": ("keytool -list -keystore a.jks -storepass {}", "swordfish"),
    "registry login": ("podman login quay.example.com -u bob -p {}", "swordfish"),
    "continued lines": (
        "oc login \\\n  --server=https://api.example.com:6443 \\\n  -u bob \\\n  -p {}",
        "swordfish",
    ),
    "continued on windows": ("oc login -u bob -p \\\r\n  {}", "swordfish"),
    "url with slash": ("https_proxy=http://bob:{}@proxy.example.com:3128", "ab/cd+ef"),
    "proxy without scheme": ("export HTTP_PROXY=bob:{}@proxy.example.com", "sword/fish"),
    "bold name": ("*password:* {}", "swordfish"),
    "bold name before the colon": ("**Password**: `{}`", "swordfish"),
    "value on the next line": ("bmc:\n  password:\n    {}\n  username: root", "swordfish"),
    "block scalar": ("bindPassword: |-\n  {}\n", "swordfish"),
    "kubeadmin password": ("try {} on the console", "aB3dE-fGh4J-kmN5p-QrS6t"),
    "encoded credentials file": ("creds {}", encoded(f"[default]\naws_secret_access_key = {NOISE}\n")),
    "encoded clouds file": (
        "use {}",
        encoded("clouds:\n  x:\n    auth:\n      password: swordfish\n      username: bob\n"),
    ),
    "encoded user and password": ("echo {} | base64 -d", encoded("robot+deploy:Sw0rdfish99")),
    "colours": ("\x1b[36mpassword\x1b[0m=\x1b[1m{}\x1b[0m done", "swordfish"),
    "colours spelled out": (r"\u001b[36mtoken\u001b[0m={}", NOISE),
    "dash for two hyphens": ("tool —password {}", "hunter2"),
    "curly quotes on a flag": ("oc login -u bob -p ‘{}’", "hunter two"),
    "non-breaking spaces": ("oc\xa0login\xa0-p\xa0{}", "swordfish"),
    "invisible character": ("got {} back", "sha256" + "~" + NOISE[:6] + "\u200b" + NOISE),
    "password hash": ("bob:{}", "$2y$05$" + NOISE),
    "piped": ("echo '{}' | podman login -u bob --password-stdin", "swordfish"),
    "samba": ("smbclient //files/share -U bob%{}", "swordfish"),
    "yaml anchor": ("password: &shared {}", "swordfish"),
    "after an error": ("login failed for user bob, password: {}", "Hunter2!"),
    "another scheme": ("Authorization: Splunk {}", "7a1c3e5f-0b2d-4c6e-8f90-a1b2c3d4e5f6"),
    "webhook": ('Post "https://chat.example.com/api/webhooks/1234/{}": EOF', NOISE),
    "list of arguments": ('["podman", "login", "-p", "{}", "quay.example.com"]', "swordfish"),
    "list with several words": ("['ldapsearch', '-w', '{}', '-x']", "two words"),
    "encoded in an address": ("next=%2Fin%3Fa%3D1%20password%3D{}%20b", "sword%21fish"),
    "escaped for html": ("&quot;password&quot;:&quot;{}&quot;,", "swordfish"),
    "bytes": ("map[token:[{}] x:1]", "104 117 110 116 101 114"),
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
    "open /etc/passwd: read-only file system",
    "oc login works but oc logs -p etcd-master-0 shows nothing",
    "oc login with -p fails; podman login hangs, and mkdir -p cache too",
    "error while reading password: dial tcp 10.0.0.1:443: i/o timeout",
    "failed to check password: x509: certificate signed by unknown authority",
    "unable to verify password: 401 Unauthorized",
    "AutomountServiceAccountToken:nil,Priority:*2000",
    "login through Krb5LoginModule failed for OAuth2Client",
    "Password: prompt is never shown",
    "the password is read-only; password authentication failed for user bob",
    "password:\n  name: bind-secret\n  key: bindPassword",
    "sshpass -f file ssh -p 2222 core@node",
    "oc adm policy who-can get pods --user system:serviceaccount:demo:builder",
    "docker://registry.example.com:5000/ocp/release@sha256:" + "0123456789abcdef" * 4,
    "https://example.com:8443/users/bob@example.com mailto:bob@example.com",
    f"request id: {NOISE}, HostId={NOISE} https://docs.example.com/d/{NOISE}/edit",
    f"ssh-ed25519 AAAAC3Nz{NOISE} SHA256:{NOISE}",
    f"-----BEGIN CERTIFICATE-----\n{KEY_LINE}\n{KEY_LINE}\n-----END CERTIFICATE-----",
    "ARM64SecCompError524 TestS3AFileSystemContractV2 Ec2InstanceTypeM5XLarge OVNKubernetesIPv6DualStack Outer$Inner2@1f2e3d",
    "router-default-5d8f7c9b6d-x7k2p 01HQ3K5M7N9P2R4S6T8V0W1X2Y alpha-bravo-delta-hotel",
    "key: node-role.kubernetes.io/master",
    'failed calling webhook "x.io": Post "https://x-webhook.demo.svc:443/validate-apps-v1beta1-widget?timeout=10s"',
    "https://git.example.com/demo/webhook/commit/f1f40153af071e9778d3ada5ec6dc93e9adfaa9d",
    "authorization: forbidden for system:serviceaccount:demo:builder",
    "Authorization error (user=kube-apiserver, verb=get, resource=nodes)",
    "login failed for user jsmith42 on bastion01 with ed25519, python311 and ppc64le",
    "Login failure for nn/namenode1@EXAMPLE.COM; member user:alice42@example.com",
    'args: ["--secret-name", "router-certs", "--token-file", "/var/run/token", "--v", "2"]',
    "Env:[]EnvVar{EnvVar{Name:DB_PASSWORD,Value:,ValueFrom:&EnvVarSource{}}}",
    "at org.example.RDD$$anonfun$mapPartitions$1$$anonfun$apply$23.apply(RDD.scala:801)",
    "Store the right password: `oc set data secret/<secret> --from-file=bindPassword=<file>`",
    "ports [80 443 22 53] task-runner-5d8f7c9b6d-x7k2p-and-more",
]


@pytest.mark.parametrize(("around", "secret"), SECRETS.values(), ids=SECRETS)
@pytest.mark.parametrize("setting", ["{}", "İ saw this:\n{}\nAny idea?"])
def test_only_the_secret_is_replaced(around, secret, setting):
    text = setting.format(around.format(secret))
    assert redact(text) == setting.format(around.format(MASK))
    assert scan_secrets(text).kinds
    assert not scan_secrets(redact(text)).kinds


VALUES = {
    "chosen": "tangerine42",
    "word": "swordfish",
    "hex": "5c1e9a07b3d24f6e" * 2,
    "uuid": "7a1c3e5f-0b2d-4c6e-8f90-a1b2c3d4e5f6",
    "random": NOISE,
    "lower": NOISE[:26].lower(),
    "base64": encoded("id1234:key"),
}
PLACES = Path(__file__).with_name("secret-places.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("place", [line for line in PLACES if not line.startswith("#")])
def test_a_secret_goes_from_every_usual_place(place):
    before, name, after = re.split("[«»]", place.replace("⏎", "\n"))
    secret = VALUES.get(name, name)
    for text in before + secret + after, f"I saw this:\n{before}{secret}{after}\nAny idea?":
        assert secret not in redact(text)
    assert redact(text).endswith("\nAny idea?")


@pytest.mark.parametrize("text", HARMLESS)
def test_ordinary_text_stays(text):
    assert redact(text) == text
    assert not scan_secrets(text).kinds


@pytest.mark.parametrize(
    ("around", "secret"),
    [
        ("frobnicate --magic {} --verbose", NOISE),
        ("frobnicate -z '{}'", "Xk9#mP2$vL"),
        ("storage_key: {}", "0123456789abcdef" * 2),
        ("Password:\n{}", "Hunter22x"),
        ("it is kubeadmin / {} on the lab cluster", "Hunter22x"),
        ("| password | {} |", "Hunter22x"),
        ("kind: Secret\nstringData:\n  motto: {}\ntype: Opaque", "two words"),
        ("args:\n- --password\n- {}\n- --verbose", "swordfish"),
        ("credential={}", "Hunter22x"),
        ("via bob:{}@10.0.0.9:3128", "swordfish"),
        ("user: bob password: {} host: db", "swordfish"),
        ("I set the password to {} yesterday", "Hunter2!"),
    ],
)
def test_what_may_be_a_secret_goes_without_a_warning(around, secret):
    found = scan_secrets(around.format(secret))
    assert (found.text, found.kinds) == (around.format(MASK), ())


@pytest.mark.parametrize("width", [47, 64, 80])
@pytest.mark.parametrize("lead", range(0, 80, 7))
def test_a_wrapped_secret_loses_all_its_lines(width, lead):
    secret = NOISE + NOISE[::-1] + NOISE.swapcase()
    line = f"{'x' * lead} oc login --token=sha256~{secret} --server=api"
    left = redact("\n".join(line[at : at + width] for at in range(0, len(line), width))).replace("\n", "")
    assert left == f"{'x' * lead} oc login --token={MASK} --server=api"


def test_an_indented_secret_loses_all_its_lines():
    text = f"client-key-data: {KEY_LINE}\n    {KEY_LINE}\n    Ab==\nname: admin"
    assert redact(text) == f"client-key-data: {MASK}\nname: admin"


def test_each_kind_is_named_once_by_its_best_name():
    token = "sha256" + "~" + NOISE
    assert scan_secrets(f"--token={token} Bearer {token} password=hunter2").kinds == (
        "OpenShift token",
        "password",
    )


FRAGMENTS = [*(part for case in SECRETS.values() for part in case), MASK, "password", "token", *"=:\"' \n\\@"]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=5), max_size=12).map("".join))
def test_redacting_twice_changes_nothing(text):
    assert redact(redact(text)) == redact(text)


@pytest.mark.parametrize(
    "unit",
    [
        "token=",
        "eyJ",
        "://a:",
        "a",
        BEGIN,
        "login ",
        'password="',
        "Cookie: a",
        "key%25",
        '["-a",',
        "a:b@",
        "://hook/",
    ],
)
def test_a_very_long_line_is_read_to_its_end(unit):
    token = "sha256" + "~" + NOISE
    assert NOISE not in redact(unit * (300_000 // len(unit)) + " " + token)
