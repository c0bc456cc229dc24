"""The certificates that the functions trust."""

import ssl
from pathlib import Path
from unittest.mock import Mock, patch

from botocore.httpsession import DEFAULT_CA_BUNDLE

from functions.audience.job import Job
from functions.aws import ROOTS, AwsEnvironment, handing_to
from infra.aws import bundle


def trusted_by(file):
    return ssl.create_default_context(cafile=file).get_ca_certs()


def is_amazons(certificate):
    subject = dict(part[0] for part in certificate["subject"])
    return subject.get("commonName", "").startswith(("Amazon ", "Starfield Services Root"))


def test_they_are_all_of_amazons_roots_that_botocore_trusts_and_no_others():
    ours, amazons = trusted_by(ROOTS), filter(is_amazons, trusted_by(DEFAULT_CA_BUNDLE))
    assert len(ours) >= 5
    assert sorted(map(str, ours)) == sorted(map(str, amazons))


def test_every_client_verifies_against_them():
    settings = AwsEnvironment(TABLE_NAME="rooms", CALLBACK_URL="https://socket.test")
    with patch("boto3.client") as client:
        settings.store()
        settings.broadcaster(Mock())
        handing_to("audience", Mock())([Job(room="QQQQQ")])
    assert [call.kwargs["verify"] for call in client.call_args_list] == [ROOTS] * 3


def test_they_are_in_both_bundles(tmp_path):
    for contents in (bundle.GAME, bundle.IMPORTER):
        bundle.copy_packages(bundle.CHECKOUT, tmp_path / contents.group, contents)
        assert (tmp_path / contents.group / Path(ROOTS).relative_to(bundle.CHECKOUT)).is_file()
