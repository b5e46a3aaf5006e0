"""How a server is set up. Each setting is also an environment variable: `COOLTABLE_PORT` and so on."""

import ipaddress
import re
from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

EVERY_INTERFACE = "0.0.0.0"

OWN_PATHS = {
    "api",
    "demo",
    "docs",
    "health",
    "import",
    "join",
    "manifest.webmanifest",
    "openapi.json",
    "rules",
    "static",
    "t",
    "tables",
}
"""A prefix cannot start with one of these: there would be no telling whether a proxy had stripped it."""

_PUBLIC_URL = re.compile(
    r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?((?:/[\w~-][\w.~-]*)*)/?", re.I | re.A
)


def default_database() -> str:
    return str(user_data_path("cooltable", appauthor=False) / "cooltable.db")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="COOLTABLE_", env_ignore_empty=True, frozen=True)

    host: str = EVERY_INTERFACE
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    database: str = Field(default_factory=default_database)
    no_open: bool = False
    public_url: str = ""
    trusted_proxies: Annotated[tuple[str, ...], NoDecode] = ()
    password: SecretStr | None = None
    rate_limits: bool = True
    log_quota_mb: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0

    @property
    def prefix(self) -> str:
        return urlsplit(self.public_url).path

    @property
    def public_origin(self) -> str:
        return self.public_url.removesuffix(self.prefix)

    @field_validator("public_url")
    @classmethod
    def _as_a_browser_writes_it(cls, url: str) -> str:
        if not url:
            return url
        match = _PUBLIC_URL.fullmatch(url.strip())
        if match is None:
            raise ValueError("write it like https://example.org or https://example.org/cooltable")
        scheme, host, port, path = match[1].lower(), match[2].lower(), match[3], match[4]
        if path and (first := path.split("/")[1]) in OWN_PATHS:
            raise ValueError(f"its path cannot start with /{first}, which Cooltable uses itself")
        usual = port in (None, "443" if scheme == "https" else "80")
        return f"{scheme}://{host}{'' if usual else f':{port}'}{path}"

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, given: str | tuple[str, ...]) -> tuple[str, ...]:
        each = given.replace(",", " ").split() if isinstance(given, str) else given
        try:
            return tuple(str(ipaddress.ip_network(network, strict=False)) for network in each)
        except ValueError:
            raise ValueError("list addresses or networks, like 127.0.0.1,172.16.0.0/12") from None
