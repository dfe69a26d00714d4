app-teacher = The teacher's link, to keep to yourself: { $address }
app-room = Other devices find it at { $address }
app-no-network = This computer is on no network, so no other device can reach it.
app-in-session = A class is in session, so its pupils can connect again.
not-teachers-link = This is not the teacher's link. Use the one that Rules Explorer prints when it starts.
class-not-started = The class is not open. This page will open when the teacher starts it.
no-socket = This page cannot reach its server: the network or a proxy may block WebSockets. Reload the page, or try another network.
old-browser = This browser is too old for Rules Explorer. It needs Safari 16.4 (on an iPad, iPadOS 16.4), Chrome or Edge 111, Firefox 121, or a later one. Update it, or use another device.
