from tests.support.services.site import site

__all__ = ["site"]
