"""Where phones can find this computer."""

import ipaddress
import os
import re
import socket

import ifaddr

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

EVERYWHERE = "0.0.0.0"
USUAL_PORT = 8080
_PORTS_TRIED = 10
# Not a message: the adapters of virtual machines, containers and VPNs, which no phone is on.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt|lxc|lxd)|virtual|vmware|vpn|tailscale|wireguard",
    re.IGNORECASE,
)


def own_addresses() -> list[str]:
    """The likeliest first. It lists the interfaces, and sends nothing."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    # Homes mostly use 192.168, and schools 10. A link-local address is that of an unplugged adapter.
    found.sort(key=lambda it: (it[1].is_link_local, it[0], not it[1].is_private, it[1].packed[0] != 192))
    return list(dict.fromkeys(str(address) for _, address in found if not address.is_loopback))


def checked_host(text: str) -> str:
    try:
        return str(ipaddress.IPv4Address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        raise UserError(tr("{address} is not an address such as 192.168.1.20.", address=repr(text))) from None


def listen(host: str, port: int) -> socket.socket:
    """On that port if it is free, or else on one of the next few, or else on any."""
    host, near = checked_host(host), range(port, min(port + _PORTS_TRIED, 2**16)) if port else ()
    for candidate in (*near, 0):
        listener = socket.socket()
        # A game that was killed must get its port back. Windows would otherwise share one that is in use.
        option = getattr(socket, "SO_EXCLUSIVEADDRUSE") if os.name == "nt" else socket.SO_REUSEADDR  # noqa: B009
        try:
            listener.setsockopt(socket.SOL_SOCKET, option, 1)
            listener.bind((host, candidate))
            listener.listen(socket.SOMAXCONN)
        except OSError as error:
            listener.close()
            cause = error.strerror
        else:
            return listener
    raise UserError(tr("Phones cannot join at the address {address}: {cause}.", address=host, cause=cause))
