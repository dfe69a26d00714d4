"""Chromium without the scripting features that Safari gained after 16.4, our oldest supported release."""

REMOVE_NEWER_FEATURES = """
for (const [owner, names] of [
    [AbortSignal, "any"], [Promise, "withResolvers try"], [Object, "groupBy"], [Map, "groupBy"], [RegExp, "escape"],
    [URL, "canParse parse"], [URLSearchParams.prototype, "size"], [Error, "isError"], [Math, "f16round sumPrecise"],
    [Map.prototype, "getOrInsert getOrInsertComputed"], [Response, "json"], [Response.prototype, "bytes"],
    [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
    [Iterator.prototype, "map filter take drop flatMap reduce toArray forEach some every find"],
    [ArrayBuffer.prototype, "transfer transferToFixedLength detached"], [Blob.prototype, "bytes"],
    [Uint8Array, "fromBase64 fromHex"], [Uint8Array.prototype, "toBase64 toHex"],
    [WebAssembly, "Suspending promising Suspender JSTag"], [ReadableStream.prototype, "values"],
    [globalThis, "Iterator Float16Array requestIdleCallback cancelIdleCallback scheduler navigation Temporal"],
    [globalThis.Element?.prototype, "checkVisibility setHTMLUnsafe moveBefore"],
    [globalThis.HTMLElement?.prototype, "popover showPopover hidePopover togglePopover"],
    [globalThis.Document?.prototype, "startViewTransition caretPositionFromPoint"],
]) for (const name of names.split(" ")) if (owner) delete owner[name];
"""


def as_old_safari(user):
    """In the user's pages, and in the static site's worker."""

    def in_worker(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=REMOVE_NEWER_FEATURES + reply.text())

    user.context.add_init_script(REMOVE_NEWER_FEATURES)
    user.context.route("**/*.worker.*.js", in_worker)
    return user
