"""One request to the HTTP API, as API Gateway describes it in payload format 2.0."""

import base64
import hmac
import ipaddress
from contextlib import suppress

from pydantic import AliasPath, BaseModel, ConfigDict, Field

from engine import limits
from engine.room.codes import read_code
from functions.http.messages import ROOM_HEADER, SECRET_HEADER
from functions.policy import secret_key
from packs.importer.problems import Unreadable

# CloudFront adds both: who called it, and a value that shows that it was our distribution.
VIEWER_HEADER = "cloudfront-viewer-address"
PROOF_HEADER = "x-hunch-proof"


class HttpEvent(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    path: str = Field(validation_alias="rawPath")
    request_id: str = Field(validation_alias=AliasPath("requestContext", "requestId"))
    now: int = Field(validation_alias=AliasPath("requestContext", "timeEpoch"))
    source: str = Field(validation_alias=AliasPath("requestContext", "http", "sourceIp"))
    # The gateway puts their names in lower case.
    headers: dict[str, str] = {}
    body: str = ""
    encoded: bool = Field(False, validation_alias="isBase64Encoded")

    @property
    def room(self) -> str:
        return read_code(self.headers.get(ROOM_HEADER, "")[:40])

    @property
    def secret(self) -> str:
        """Hashed, as rooms know it."""
        return secret_key(self._header(SECRET_HEADER).decode())

    def address(self, proof: str | None) -> str:
        """Anyone can call the API directly, and could then blame any address that they liked."""
        if proof and hmac.compare_digest(self._header(PROOF_HEADER), proof.encode()):
            with suppress(ValueError):
                host, _, _port = self.headers.get(VIEWER_HEADER, "").rpartition(":")
                return str(ipaddress.ip_address(host.strip("[]")))
        return self.source

    def content(self) -> bytes:
        sent = base64.b64decode(self.body) if self.encoded else self.body.encode(errors="replace")
        if len(sent) > limits.BODY_BYTES:
            raise Unreadable("file-too-big", limits.FILE_BYTES // limits.MEGABYTE)
        return sent

    def _header(self, name: str) -> bytes:
        return self.headers.get(name, "").encode(errors="replace")
