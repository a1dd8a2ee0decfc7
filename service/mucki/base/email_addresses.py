"""Checks the form of an e-mail address, for players' addresses and for the server's own."""

import email_validator

# A school's or a family's own mail server can deliver to names such as `localhost` and `school.local`.
email_validator.SPECIAL_USE_DOMAIN_NAMES.clear()


def is_valid(address: str, *, allow_ip_address: bool = False) -> bool:
    """Only ASCII is accepted, which every mail server takes. The domain is not looked up."""
    try:
        email_validator.validate_email(
            address, allow_domain_literal=allow_ip_address, check_deliverability=False, globally_deliverable=False
        )
    except email_validator.EmailNotValidError:
        return False
    # In a header, "=?" starts an encoded word, which would be decoded into a different address.
    return address.isascii() and "=?" not in address
