# The headless shell is the same engine without the desktop browser around it, and loads a page in half the time.
# Not every distribution packages it. Either takes its commands on descriptor 3 and answers on 4.
exec "$(command -v chromium-headless-shell || echo chromium)" "$@" 3<&0 4>&1 </dev/null >/dev/null
