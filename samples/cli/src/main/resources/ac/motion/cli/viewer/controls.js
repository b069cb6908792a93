// @ts-nocheck
// The header and the footer: the scene's name, the switches, and the clock with its scrubber.

class Controls {
  constructor(session, panes) {
    this.session = session;
    for (const name of Object.keys(session.switches)) byId(name).onclick = () => session.toggle(name);
    if (!panes.stage) Object.assign(byId("solid"), { disabled: true, title: "The 3-D view needs WebGL, which this browser does not offer" });
    byId("tour").hidden = session.scenes.length === 1;
    byId("fit").onclick = () => panes.fit();
    byId("help").onclick = () => byId("guide").showModal();
    byId("play").onclick = () => session.setPlaying(!session.playing);
    byId("speed").append(...SPEEDS.map((speed) => new Option(`${speed}×`, speed)));
    byId("speed").onchange = (event) => {
      session.setSpeed(Number(event.target.value));
      event.target.blur();
    };
    byId("scrub").onpointerdown = () => session.setPlaying(false);
    byId("scrub").oninput = (event) => session.seek(event.target.valueAsNumber);
    new ResizeObserver(() => this.drawOverview()).observe(byId("overview"));
  }

  draw() {
    const { scene, time, playing, speed, switches, selected } = this.session;
    setText(byId("scene-name"), scene.variant ? `${scene.name} · ${scene.variant}` : scene.name);
    setText(byId("scene-about"), scene.about);
    setText(byId("clock"), `${formatTime(time, 2)} / ${formatTime(scene.duration, 0)}`);
    Object.entries(switches).forEach(([name, on]) => setPressed(byId(name), on && !byId(name).disabled));
    byId("play").setAttribute("aria-label", playing ? "Pause" : "Play");
    if (Number(byId("speed").value) !== speed) byId("speed").value = speed;
    Object.assign(byId("scrub"), { max: scene.duration, value: time });
    if (selected !== this.selected) this.drawOverview();
  }

  /** Under the scrubber: when the selected entity is there, how fast it goes, its teleports, large corrections and findings. */
  drawOverview() {
    const { scene, selected } = this.session;
    const pen = freshPen(byId("overview"));
    const width = byId("overview").clientWidth;
    this.selected = selected;
    if (!selected || scene.duration === 0 || width === 0) return;
    const track = scene.trackOf(selected);
    const height = byId("overview").clientHeight;
    const column = (time) => Math.min(width - 1, Math.floor((time / scene.duration) * width));
    const speeds = new Float32Array(width);
    const { t, cut } = track.poses;
    track.speeds.forEach((speed, row) => {
      if (speed === 0) return;
      for (let at = column(t[row - 1]); at <= column(t[row]); at++) speeds[at] = Math.max(speeds[at], speed);
    });
    const moving = speeds.filter((speed) => speed > 0).sort();
    const usual = 1.2 * Math.max(1, moving[Math.floor(0.9 * moving.length)] ?? 0);
    pen.fillStyle = `${scene.runs[0].colour}55`;
    speeds.forEach((speed, at) => {
      const floor = track.isPresent(((at + 0.5) / width) * scene.duration) ? 2 : 0;
      const tall = floor + (height - 6) * Math.min(1, speed / usual);
      pen.fillRect(at, height - tall, 1, tall);
    });
    pen.fillStyle = COLOURS.mark;
    cut.forEach((isCut, row) => isCut && pen.fillRect(column(t[row]), 0, 2, height));
    const { all, largeRows, largest, findings } = selected.messages;
    pen.fillStyle = COLOURS.text;
    largeRows.forEach((row) => pen.fillRect(column(all[row].t) - 1, 0, 2, 4 + (10 * Messages.sizeOf(all[row], 0)) / largest));
    pen.fillStyle = COLOURS.alarm;
    findings.forEach((finding) => pen.fillRect(column(finding.t) - 1, 0, 3, height));
  }
}
