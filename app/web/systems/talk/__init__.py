"""Messages and whispers."""

from app.views.talk import messages
from app.views.talk.fields import talk_fields
from app.web.system import Region, System
from app.web.systems.talk.demo import demo
from app.web.systems.talk.routes import router

SYSTEM = System(
    order=60,
    fields=talk_fields,
    routes=[router],
    waiting=[messages.waiting],
    demo=demo,
    rules=("Messages", "talk/rules.html"),
    regions=[
        Region("talk", "talk/messages.html:talk", messages.talk, "gm.talk phone.talk"),
        Region("talk-unread", "talk/messages.html:unread", messages.newest_unread, "gm.talk phone.talk"),
    ],
)
