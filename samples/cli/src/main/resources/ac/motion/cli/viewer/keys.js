// @ts-nocheck
// The keyboard.

function listenToKeys(session, panes, sidebar) {
  const skip = (direction) => (event) => session.seek(session.time + direction * (event.shiftKey ? 10 : 1));
  const zoom = (factor) => () => {
    session.orbit.zoomBy(factor);
    session.zoom(factor);
  };
  const actions = new Map(Object.entries({
    " ": () => session.setPlaying(!session.playing),
    arrowleft: skip(-1),
    arrowright: skip(1),
    ",": () => session.stepTicks(-1),
    ".": () => session.stepTicks(1),
    home: () => session.seek(0),
    end: () => session.seek(Infinity),
    "[": () => session.shiftSpeed(-1),
    "]": () => session.shiftSpeed(1),
    "+": zoom(1.4),
    "=": zoom(1.4),
    "-": zoom(1 / 1.4),
    arrowup: () => sidebar.step(-1),
    arrowdown: () => sidebar.step(1),
    c: (event) => session.stepLarge(event.shiftKey ? -1 : 1),
    v: () => session.toggle("solid"),
    g: () => session.toggle("ghost"),
    f: () => session.toggle("follow"),
    a: () => panes.fit(),
    o: () => session.toggle("overlay"),
    t: () => session.toggle("trails"),
    m: () => session.toggle("marks"),
    n: () => session.toggle("names"),
    "/": () => sidebar.search(),
    "?": () => byId("guide").showModal(),
  }));
  addEventListener("keydown", (event) => {
    const action = actions.get(event.key.toLowerCase());
    // AltGr, which some keyboards need for brackets, also reports Ctrl and Alt.
    const isShortcut = event.metaKey || (event.ctrlKey !== event.altKey && !event.getModifierState("AltGraph"));
    const isTyping = event.target === byId("search") || event.target === byId("speed");
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!action || isShortcut || isTyping || pressesButton || byId("guide").open) return;
    event.preventDefault();
    action(event);
  });
}
