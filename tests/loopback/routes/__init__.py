"""What each REST route does. A handler gives the answer's JSON, or None for an empty answer."""

from tests.loopback.routes import application, interactions, messages, threads
from tests.loopback.routes.router import Router

ROUTER = Router(
    route for module in (interactions, messages, threads, application) for route in module.router
)
