"""Which addresses are taken. No request is made."""

import pytest

from journal import Refusal
from journal.posting.webhook import webhook_at

PATH = "/api/webhooks/12/s3cret"


@pytest.mark.parametrize("host", ["discord.com", "discordapp.com", "ptb.discord.com", "Discord.com:443"])
def test_discords_hosts_are_one_webhook(host):
    webhook = webhook_at(f" https://{host}{PATH}/?wait=false&thread_id=7\n")
    assert webhook.address == "https://discord.com/api/v10/webhooks/12/s3cret?thread_id=7"
    assert "s3cret" not in repr(webhook) + webhook.key


@pytest.mark.parametrize("start", ["http://127.0.0.1:8000", "http://localhost:8000", "https://[::1]:8000"])
def test_loopback_is_taken(start):
    assert webhook_at(start + PATH).address == start + PATH


@pytest.mark.parametrize(
    "start",
    [
        "",
        "discord.com",
        "http://discord.com",
        "https://discord.com:8443",
        "https://discord.com:s3cret",
        "https://discord.com/channels",
        "https://discord.com.example",
        "https://notdiscord.com",
        "https://discord.com@other.example",
        "https://other.example\\@discord.com",
        "https://dıscord.com",
        "http://127.0.0.1.example",
        "http://localhost.example",
        "http://192.0.2.1",
        "http://[::1",
        "ftp://localhost",
        "http://localhost/a b",
    ],
)
def test_any_other_is_refused_without_being_quoted(start):
    with pytest.raises(Refusal, match="Copy Webhook URL") as refused:
        webhook_at(start + PATH)
    assert "s3cret" not in str(refused.value)
    assert refused.value.__context__ is None
