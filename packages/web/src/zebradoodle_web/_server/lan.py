"""How another device finds this computer."""

from ipaddress import IPv4Address

import ifaddr
import segno

# Home routers hand out the first two. The third is as often a container's bridge.
_LIKELIEST = ("192.168.", "10.", "172.")


def addresses() -> list[str]:
    """This computer's own addresses, the likeliest first. Reading them sends nothing."""
    found = {
        IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    }
    usable = [str(ip) for ip in sorted(found) if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: [not ip.startswith(start) for start in _LIKELIEST])


def link(address: str, port: int, token: str | None, page: str = "") -> str:
    return f"http://{address}:{port}" + (f"/{page}?token={token}" if token else "")


def qr_rows(link: str) -> list[list[int]]:
    """The modules of a QR code, with its margin. 1 is dark."""
    return [list(row) for row in segno.make_qr(link).matrix_iter(border=2)]


def qr_code(link: str) -> list[str]:
    """Lines of half blocks, to be shown in black on white."""
    rows = qr_rows(link)
    rows.append([0] * len(rows[0]))
    return [
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
