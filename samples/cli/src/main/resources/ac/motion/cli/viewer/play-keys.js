// The player's keys, and the buttons that show them and stand in for them on a touch screen.

/**
 * @typedef {object} Binding
 * @property {string} label of the key that is shown
 * @property {string} does
 * @property {string[]} codes where the keys are on the keyboard, whatever its layout
 * @property {() => string} down the command for a press
 * @property {string} [up] the command for the release
 */

/** @returns {Binding[]} */
function keyBindings() {
  const held = (/** @type {string} */ motion) => ({ down: () => `press ${motion}`, up: `release ${motion}` });
  let fighting = false;
  const changeStance = () => {
    fighting = !fighting;
    return `press ${fighting ? "HandCombat" : "NonCombat"}`;
  };
  return [
    { label: "W", does: "run", codes: ["KeyW", "ArrowUp"], ...held("WalkForward") },
    { label: "S", does: "back", codes: ["KeyS", "KeyX", "ArrowDown"], ...held("WalkBackwards") },
    { label: "A", does: "turn left", codes: ["KeyA", "ArrowLeft"], ...held("TurnLeft") },
    { label: "D", does: "turn right", codes: ["KeyD", "ArrowRight"], ...held("TurnRight") },
    { label: "Q", does: "step left", codes: ["KeyQ", "KeyZ"], ...held("SideStepLeft") },
    { label: "E", does: "step right", codes: ["KeyE", "KeyC"], ...held("SideStepRight") },
    { label: "Space", does: "hold to jump", codes: ["Space"], down: () => "charge", up: "jump" },
    { label: "Shift", does: "walk", codes: ["ShiftLeft", "ShiftRight"], ...held("HoldRun") },
    { label: "F", does: "door", codes: ["KeyF"], down: () => "use" },
    { label: "1", does: "stance", codes: ["Digit1"], down: changeStance },
    { label: "2", does: "blow", codes: ["Digit2"], down: () => "press AttackHigh1" },
    { label: "3", does: "wave", codes: ["Digit3"], down: () => "press Wave" },
  ];
}

/** @param {(command: string, time?: number) => void} send */
function listenToPlayer(send) {
  const keys = keyBindings().map((binding) => {
    const button = element("button", "", element("kbd", "", binding.label), ` ${binding.does}`);
    /** @type {Set<string>} the keys and fingers that are holding it down */
    const holders = new Set();
    const hold = (/** @type {string} */ holder, /** @type {boolean} */ down, /** @type {number} */ time) => {
      const wasDown = holders.size > 0;
      holders[down ? "add" : "delete"](holder);
      if (wasDown === holders.size > 0) return;
      setPressed(button, !wasDown);
      const command = wasDown ? binding.up : binding.down();
      if (command) send(command, time);
    };
    button.tabIndex = -1;
    button.onpointerdown = (/** @type {PointerEvent} */ event) => {
      event.preventDefault();
      button.setPointerCapture(event.pointerId);
      hold("pointer", true, event.timeStamp);
    };
    button.onlostpointercapture = (/** @type {PointerEvent} */ event) => hold("pointer", false, event.timeStamp);
    byId("keys").append(button);
    return { codes: binding.codes, button, holders, hold };
  });
  const keyAt = (/** @type {string} */ code) => keys.find(({ codes }) => codes.includes(code));

  addEventListener("keydown", (event) => {
    const key = keyAt(event.code);
    const worksControl = event.code === "Space" ? event.target instanceof HTMLButtonElement : event.code.startsWith("Arrow") && event.target instanceof HTMLInputElement;
    if (!key || worksControl || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    key.hold(event.code, true, event.timeStamp);
  });
  addEventListener("keyup", (event) => keyAt(event.code)?.hold(event.code, false, event.timeStamp));
  // A control that was worked by the pointer gives the keys back to the game.
  addEventListener("pointerup", () => document.activeElement instanceof HTMLElement && document.activeElement.blur());
  // The page will not hear of the keys coming up.
  addEventListener("blur", () => {
    keys.forEach(({ button, holders }) => {
      holders.clear();
      setPressed(button, false);
    });
    send("blur");
  });
}
