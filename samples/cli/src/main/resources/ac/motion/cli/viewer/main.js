// @ts-nocheck
// Puts the parts together, and draws them on the next frame after any change.

/** A longer gap between two frames, as in a hidden tab, counts as this many seconds. */
const LONGEST_FRAME = 0.25;

async function start() {
  let requested = true;
  let lastPlayed = null;
  const changed = () => {
    if (!requested) requestAnimationFrame(frame);
    requested = true;
  };
  const [{ title, scenes }, stage] = await Promise.all([loadPage(), Stage.open(byId("stage"), changed)]);
  const session = new Session(scenes, changed);
  const panes = new Panes(session, stage);
  const sidebar = new Sidebar(session, title);
  const address = new Address(session);
  const controls = new Controls(session, panes);
  const plot = new Plot(session);

  function frame(now) {
    if (session.playing && lastPlayed !== null) session.advance(Math.min(LONGEST_FRAME, (now - lastPlayed) / 1000));
    lastPlayed = session.playing ? now : null;
    byId("notice").hidden = true;
    // Text comes first, because it decides how much room the canvases have.
    panes.writeTexts();
    [controls, sidebar, plot, panes, address].forEach((part) => part.draw());
    requested = false;
    if (session.playing) changed();
  }

  document.title = `${scenes.length === 1 ? scenes[0].name : title} · ac.motion`;
  listenToKeys(session, panes, sidebar);
  addEventListener("resize", changed);
  const playsAtOnce = scenes.length > 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!address.read() && playsAtOnce) session.setPlaying(true);
  requestAnimationFrame(frame);
}

start().catch(giveUp);
