"""Picking the address that the QR code gives."""

from fastapi import APIRouter

from app.web.access import Viewing
from app.web.invitations import invitations

router = APIRouter(include_in_schema=False)


@router.post("/t/{code}/address", status_code=204)
async def choose_address(access: Viewing, ip: str) -> None:
    access.check_is_gm()
    invitations.choose(access.table, ip)
