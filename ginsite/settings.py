"""Settings. What a host may change comes from the environment: see docs/hosting.md."""

import os
from pathlib import Path

from django.conf.locale import LANG_INFO

from ginsite import environment, logs
from ginsite.catalogues.compiling import compiled

PACKAGE = Path(__file__).resolve().parent
# A wheel carries its own templates and static files; a checkout has them at its top.
ASSETS = PACKAGE.parent if (PACKAGE.parent / "manage.py").exists() else PACKAGE / "bundled"
DATA_DIR = environment.data_dir()

DEBUG = environment.switch("GIN_DEBUG")
SECRET_KEY = environment.secret_key(DATA_DIR)
SECRET_KEY_FALLBACKS = os.environ.get("GIN_OLD_SECRET_KEYS", "").split()
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "ginsite",  # Before staticfiles, whose `runserver` it extends.
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "engine",
    "play",
]
MIDDLEWARE = [
    "ginsite.middleware.health_check",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "ginsite.middleware.strict_headers",
    "ginsite.middleware.script_redirects",
    "ginsite.languages.browser_language",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "play.site.views.middleware.VisitorMiddleware",
    "ginsite.languages.visitor_language",
]
ROOT_URLCONF = "ginsite.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "django.templatetags.l10n",
                "play.templatetags.cards",
                "play.templatetags.parts",
                "play.templatetags.pieces",
                "play.templatetags.sentences",
            ],
            "loaders": [("django.template.loaders.cached.Loader", ["ginsite.loader.Loader"])],
        },
    }
]
LANGUAGE_CODE = "en"
# The languages on offer beside English. The tests require each to be whole: see docs/languages.md.
TRANSLATIONS = ["es", "fr", "de"]
LANGUAGES = [(code, LANG_INFO[code]["name"]) for code in (LANGUAGE_CODE, *TRANSLATIONS)]
LANGUAGE_COOKIE_NAME = "language"
FORMAT_MODULE_PATH = "ginsite.formats"
LOCALE_PATHS = compiled(TRANSLATIONS, DATA_DIR / "locale")
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS / "static"]
STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
STORAGES = {"staticfiles": {"BACKEND": "ginsite.storage.StaticFiles"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_KEEP_ONLY_HASHED_FILES = True

# A session is saved on the first visit of each day, so this lasts 400 days from the last visit.
SESSION_COOKIE_AGE = 401 * 24 * 60 * 60
SESSION_ENGINE = "play.site.storage.sessions"
SESSION_COOKIE_NAME = "gin_session"
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "play.site.views.errors.csrf_failure"

HEADER_BYTES = 32 * 1024
BODY_BYTES = 8 * 1024
# Django has one limit for all routes, so it is that of a view marked `takes_a_file`.
DATA_UPLOAD_MAX_MEMORY_SIZE = 512 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 50
SILENCE_SECONDS = 20
BODY_SECONDS = 10
HOUSEKEEPING_SECONDS = 60
CONTACT = environment.contact()
PUSH_ORIGINS = environment.push_origins()
PAIRING = environment.switch("GIN_PAIRING", "1")
STARTS_PER_VISITOR = environment.limit("GIN_STARTS_PER_VISITOR", 120)
STARTS_PER_ADDRESS = environment.limit("GIN_STARTS_PER_ADDRESS", 3000)
TRUSTED_PROXIES = environment.trusted_proxies()

# Without a public address the site answers to any name, as a home network needs.
ALLOWED_HOSTS = ["*"]
PUBLIC_ORIGIN = ""
if url := environment.public_url():
    PUBLIC_ORIGIN = url.geturl()
    ALLOWED_HOSTS = [url.netloc.removesuffix(f":{url.port}")]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_ORIGIN]
    if url.scheme == "https":
        SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
        SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
        SECURE_SSL_HOST = url.netloc
        SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
        SECURE_HSTS_INCLUDE_SUBDOMAINS = True
        SECURE_HSTS_PRELOAD = environment.switch("GIN_HSTS_PRELOAD")
        # This asks for `preload`, which takes months to undo, and so is for the host to choose.
        SILENCED_SYSTEM_CHECKS = ["security.W021"]
if not PUBLIC_ORIGIN.startswith("https"):
    # Browsers ignore this header over plain HTTP, and complain about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

ACCESS_LOG = environment.switch("GIN_ACCESS_LOG")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "stdout": {
            "class": "logging.StreamHandler",
            "stream": "ext://sys.stdout",
            "formatter": "line",
            "filters": [logs.hide_paths, logs.hide_visitors_text, logs.shorten_database_errors],
        }
    },
    "root": {"handlers": ["stdout"], "level": "INFO"},
    "loggers": {"django": {"handlers": [], "level": "INFO"}},
}
