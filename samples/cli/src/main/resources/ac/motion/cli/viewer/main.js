// Puts the parts together, and draws them on the next frame after any change.

/** A longer gap between two frames, as in a hidden tab, counts as this many seconds. */
const LONGEST_FRAME = 0.25;

function start({ title, scenes }) {
  let requested = false;
  let lastPlayed = null;
  const changed = () => {
    if (!requested) requestAnimationFrame(frame);
    requested = true;
  };
  const session = new Session(scenes, changed);
  const panes = new Panes(session);
  const sidebar = new Sidebar(session, title);
  const address = new Address(session);
  // Those that measure the page go before those that write to it, so that it is laid out once a frame.
  const parts = [new Plot(session), panes, new Controls(session, panes), sidebar, address];

  function frame(now) {
    if (session.playing && lastPlayed !== null) session.advance(Math.min(LONGEST_FRAME, (now - lastPlayed) / 1000));
    lastPlayed = session.playing ? now : null;
    parts.forEach((part) => part.draw());
    byId("notice").hidden = true;
    requested = false;
    if (session.playing) changed();
  }

  document.title = `${scenes.length === 1 ? scenes[0].name : title} · ac.motion`;
  listenToKeys(session, panes, sidebar);
  addEventListener("resize", changed);
  const playsAtOnce = scenes.length > 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!address.read() && playsAtOnce) session.setPlaying(true);
}

loadPage().then(start).catch((error) => {
  setText(byId("notice"), `This page cannot be shown. It is damaged, or the browser is older than 2024. (${error.message})`);
  throw error;
});
