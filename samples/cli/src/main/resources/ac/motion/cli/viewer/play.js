// Plays: for each frame it posts the keys and the time to the server, and draws the poses that come back.

/** @typedef {{ time: number, charge: number, atDoor: boolean, worlds: Drawn[][], routes: Point[][] }} Reply */

/** A message waits half a tick for its world, on average. In seconds. */
const TICK_WAIT = 1 / 60;

/** The watcher's link, as its sliders set it. */
class LinkSliders {
  sliders = [...byId("link").querySelectorAll("input")];

  /** @param {(command: string) => void} send */
  constructor(send) {
    const changed = () => {
      this.sliders.forEach((slider) => setText(slider.nextElementSibling, `${slider.value}${slider.dataset.unit}`));
      send(`link ${this.sliders.map(({ value }) => value).join(" ")}`);
    };
    byId("link").oninput = changed;
    changed();
  }

  /** How far behind a perfect watcher would be, in seconds. */
  lag() {
    return this.sliders[0].valueAsNumber * MILLI + TICK_WAIT;
  }
}

/**
 * How well a watcher has followed the player lately: the typical distance from the truth, and from its velocity.
 * @param {PlayPane} watcher
 * @param {PlayPane} own
 * @param {number} now
 * @param {number} lag
 */
function describeErrors(watcher, own, now, lag) {
  const [step, steps] = [1 / 30, 90];
  const errors = Array.from({ length: steps + 1 }, (_, n) => {
    const [seen, truth] = [watcher.playerAt(now - n * step), own.playerAt(now - n * step - lag)];
    return [seen.x - truth.x, seen.y - truth.y, seen.z - truth.z];
  });
  const changes = errors.slice(1).map((error, n) => error.map((value, axis) => (value - errors[n][axis]) / step));
  const typical = (/** @type {number[][]} */ vectors) => (Math.hypot(...vectors.flat()) / Math.sqrt(vectors.length)).toFixed(2);
  return `${typical(errors)} m from the truth · stutter ${typical(changes)} m/s · last 3 s`;
}

class Play {
  /** It tells this page's game from that of another tab. */
  id = crypto.randomUUID();
  /** @type {string[]} */
  commands = [];
  time = 0;

  /** @param {Setting} setting */
  constructor(setting) {
    const send = (/** @type {string} */ command, time = performance.now()) => void this.commands.push(`${time.toFixed(2)} ${command}`);
    const watching = new Orbit(-50, 17, 6);
    this.stage = setting.stage;
    this.own = new PlayPane("own", COLOURS.player, setting, new Orbit(0, 13, 9.5));
    this.watchers = [new PlayPane("smooth", COLOURS.first, setting, watching), new PlayPane("retail", COLOURS.second, setting, watching)];
    this.link = new LinkSliders(send);
    listenToPlayer(send);
    byId("hunt").onclick = () => {
      setPressed(byId("hunt"), byId("hunt").ariaPressed !== "true");
      send(`hunt ${Number(byId("hunt").ariaPressed === "true")}`);
    };
    for (const whose of ["own", "watcher"]) {
      const link = Object.assign(document.createElement("a"), { href: `${whose}.jsonl?${this.id}`, download: `acmotion-play-${whose}.jsonl` });
      byId(`save-${whose}`).onclick = () => link.click();
    }
  }

  async run() {
    this.draw(await this.ask("start", []));
    byId("notice").hidden = true;
    for (;;) {
      const now = await new Promise(requestAnimationFrame);
      this.draw(await this.ask("frame", [...this.commands.splice(0), `${now.toFixed(2)} wait`]));
    }
  }

  /**
   * @param {string} path
   * @param {string[]} commands
   * @returns {Promise<Reply>}
   */
  async ask(path, commands) {
    const response = await fetch(`${path}?${this.id}`, { method: "POST", body: commands.join("\n") }).catch(() => null);
    if (!response?.ok) throw new Error(response ? await response.text() : "The server has stopped. Start acmotion play again.");
    return response.json();
  }

  /** @param {Reply} reply */
  draw({ time, charge, atDoor, worlds, routes }) {
    const { own, watchers, link } = this;
    const seconds = time - this.time;
    this.time = time;
    [own, ...watchers].forEach((pane, world) => pane.take(worlds[world], time));
    if (own.past.length === 0) throw new Error("There is no room to stand where the game starts. Name another place with --at.");
    const [player, before] = [own.playerAt(time), own.playerAt(time - 0.2)];
    const truth = { ...own.playerAt(time - link.lag()), colour: COLOURS.truth, ghost: true };
    this.stage?.begin(true);
    own.draw(player, player.heading / DEGREE, [], routes, seconds);
    watchers.forEach((pane) => pane.draw(truth, 0, [truth], [], seconds));
    setText(own.caption, `${(Math.hypot(player.x - before.x, player.y - before.y) / 0.2).toFixed(1)} m/s`);
    watchers.forEach((pane) => setText(pane.caption, pane.past.length ? describeErrors(pane, own, time, link.lag()) : ""));
    byId("hint").hidden = !atDoor;
    Object.assign(byId("charge"), { hidden: charge === 0, value: charge });
  }
}

async function startPlay() {
  const [data, stage] = await Promise.all([unpack("data"), Stage.open(/** @type {HTMLCanvasElement} */ (byId("stage")), () => {})]);
  const wardrobe = new Wardrobe(data.wardrobe);
  const scenery = { terrain: new Terrain(data.scenery.blocks), structures: new Structures(data.scenery.structures) };
  const cast = data.cast.map((/** @type {{ figure: number }} */ role) => ({ ...role, figure: wardrobe.figures.get(role.figure) }));
  document.querySelectorAll(".pane").forEach((pane) => pane.classList.add(stage ? "solid" : "map"));
  await new Play({ scenery, cast, stage }).run().catch((/** @type {Error} */ error) => {
    setText(byId("notice"), `${error.message} Reload this page to play anew.`);
    byId("notice").hidden = false;
  });
}

startPlay().catch(giveUp);
