app-teacher = The teacher's link, to keep to yourself: { $address }
app-room = Other devices find it at { $address }
app-no-network = This computer is on no network, so no other device can reach it.
app-in-session = A class is in session, so its pupils can connect again.
not-teachers-link = This is not the teacher's link. Use the one that Rules Explorer prints when it starts.
bad-server-package = The server needs { $name }, which is missing. Install Rules Explorer again.
class-not-started = The class is not open. This page will open when the teacher starts it.
