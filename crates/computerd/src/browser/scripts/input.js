// Readies an element for real input, and stops that input if it lands anywhere else.
{
  const { matches } = duet;
  const POINTER_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"];
  const KEY_EVENTS = ["keydown", "keypress", "beforeinput", "keyup"];
  // These have no text to select, so their value is set.
  const PICKERS = ["color", "date", "datetime-local", "month", "range", "time", "week"];
  const CONTROLS = "[role=button], [role=link], [role=menuitem], [role=checkbox], [role=switch], iframe";
  const COVERED = "Something covered the element as it was clicked, so the click was stopped.";
  // Where in a box to try: its middle first.
  const SPOTS = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]];

  let guard = null;
  let asksForDownload = false;

  // The first event decides for the whole gesture; later ones may find the page already changed.
  function watch(types, isOnTarget, why) {
    guard?.listening.abort();
    const current = (guard = { listening: new AbortController(), why, missed: undefined });
    const check = (event) => {
      if (!event.isTrusted) return;
      if (current.missed === undefined || event.type === "keypress") current.missed ||= !isOnTarget(event);
      if (event.type === types.at(-1)) current.listening.abort();
      if (!current.missed) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    for (const type of types) addEventListener(type, check, { capture: true, signal: current.listening.signal });
  }

  navigation.addEventListener("navigate", (event) => {
    asksForDownload ||= event.downloadRequest !== null;
  });

  // Resolves to why the last input was stopped or refused, if it was, whether it asked for a download, and whether the tab is closing.
  duet.nextTask = async () => {
    const last = guard;
    guard = null;
    last?.listening.abort();
    await new Promise((resolve) => setTimeout(resolve));
    const outcome = [last?.missed ? last.why : (last?.refusal?.() ?? null), asksForDownload, top.closed];
    asksForDownload = false;
    return outcome;
  };

  duet.checkEnabled = (element) => {
    if (matches(element, ":disabled") || duet.closest(element, "[aria-disabled=true], [inert]")) {
      throw "That element is disabled.";
    }
  };

  // Whether a click at this point reaches `element`, and no other control inside or over it.
  function reaches(element, x, y) {
    const root = duet.root(element);
    let hit = root.elementFromPoint(x, y);
    while (hit && duet.shadow(hit) && !duet.lineage(element).some((node) => node === duet.shadow(hit))) {
      const inner = duet.shadow(hit).elementFromPoint(x, y);
      if (!inner || inner === hit) break;
      hit = inner;
    }
    // Text slotted into a component's own button belongs to its host.
    if (hit && hit === root.host) return root.elementsFromPoint(x, y).includes(element);
    const path = [...duet.lineage(hit)];
    const depth = path.findIndex((node) => node === element || (node instanceof HTMLLabelElement && node.control === element));
    const between = path.slice(0, depth).some((node) => matches(node, CONTROLS));
    return depth >= 0 && !between && duet.activated(hit) === duet.activated(element);
  }

  function pointOn(element, surface) {
    for (const box of surface.getClientRects()) {
      const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
      const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
      if (right <= left || bottom <= top) continue;
      const points = SPOTS.map(([across, down]) => [left + (right - left) * across, top + (bottom - top) * down]);
      const point = points.find(([x, y]) => reaches(element, x, y));
      if (point) return point;
    }
  }

  function visiblePoint(element) {
    duet.checkEnabled(element);
    // A styled check box is often reached only through its label.
    for (const surface of [element, ...(element.labels ?? [])]) {
      let point = pointOn(element, surface);
      if (!point) surface.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      point ??= pointOn(element, surface);
      if (point) return point;
    }
    const box = element.getBoundingClientRect();
    throw unreachable(box.width * box.height > 0 && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  }

  function unreachable(cover) {
    if (!cover) return "That element is not visible.";
    return `That element is covered by another: ${JSON.stringify(duet.short(duet.safe(cover).innerText, 80))}. Deal with that first.`;
  }

  duet.aimAt = (element) => {
    const [x, y] = visiblePoint(element);
    watch(POINTER_EVENTS, () => reaches(element, x, y), COVERED);
    return [x, y];
  };

  // Where a point of a frame is in this document, which must itself get none of the click.
  duet.aimThrough = (frame, [innerX, innerY]) => {
    const point = () => {
      const [box, style] = [frame.getBoundingClientRect(), duet.style(frame)];
      return [
        box.x + ((frame.clientLeft + parseFloat(style.paddingLeft) + innerX) * box.width) / frame.offsetWidth,
        box.y + ((frame.clientTop + parseFloat(style.paddingTop) + innerY) * box.height) / frame.offsetHeight,
      ];
    };
    const hit = () => duet.root(frame).elementFromPoint(...point());
    if (hit() !== frame) frame.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    if (!hit()) scrollBy({ left: point()[0] - innerWidth / 2, top: point()[1] - innerHeight / 2, behavior: "instant" });
    if (hit() !== frame) throw unreachable(hit());
    watch(POINTER_EVENTS, () => false, COVERED);
    return point();
  };

  let dragStart = null;
  addEventListener("dragstart", (event) => (dragStart = event), { capture: true });
  duet.hasBegunDrag = () => {
    const hasBegun = dragStart?.defaultPrevented === false;
    dragStart = null;
    return hasBegun;
  };

  duet.checkReachable = (element) => void visiblePoint(element);

  // Brings an element into view, whatever is over it, and returns its middle.
  duet.reveal = (element) => {
    duet.safe(element).scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const box = duet.safe(element).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };

  // `element` is null for the page as a whole.
  duet.readyToPress = (element) => {
    const hasFocus = () => (element ? duet.root(element).activeElement === element : duet.focused() === null);
    if (element && !hasFocus()) {
      visiblePoint(element);
      duet.safe(element).focus();
    }
    if (!hasFocus()) throw "That element does not take the focus.";
    watch(KEY_EVENTS, hasFocus, "The focus moved to another element, so the input was stopped.");
    return null;
  };

  const textOf = (element) => (matches(element, "input, textarea") ? element.value : element.innerText.trim());

  const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

  function announceChange(element) {
    for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
  }

  // Chromium would cut a text that is too long, without a word.
  duet.checkTakes = (field, text) => {
    if (field.readOnly) throw "That field is read-only.";
    const hasLimit = field.maxLength >= 0 && ![...PICKERS, "number"].includes(field.type);
    if (hasLimit && text.replaceAll("\r\n", "\n").length > field.maxLength) {
      throw `That field takes at most ${field.maxLength} characters, so nothing was entered.`;
    }
  };

  // Returns whether the text is still to be inserted.
  duet.readyToType = (element, text) => {
    duet.checkTakes(element, text);
    visiblePoint(element);
    duet.readyToPress(element);
    const textBefore = textOf(element);
    if (PICKERS.includes(element.type)) {
      guard.listening.abort();
      element.value = text;
      if (element.value !== text) {
        element.value = textBefore;
        throw `That is not a valid ${element.type}. Dates are written 2027-01-31, and times 13:45.`;
      }
      announceChange(element);
      return false;
    }
    if (matches(element, "input, textarea")) element.select();
    else getSelection().selectAllChildren(element);
    // A field may reformat what it is given, so only one that stayed as it was has refused it.
    const isRefused = () => duet.safe(element).isConnected && textOf(element) === textBefore && letters(textBefore) !== letters(text);
    guard.refusal = () => (isRefused() ? "The field did not take the text." : null);
    return true;
  };

  duet.isChecked = (element) => {
    if (matches(element, "input:is([type=checkbox i], [type=radio i])")) return element.checked;
    if (duet.safe(element).ariaChecked === null) throw "That element is not a check box, a radio button or a switch.";
    return element.ariaChecked === "true";
  };

  function option(list, wanted) {
    const plain = (text) => duet.short(text, 1000).toLowerCase();
    const options = [...list.options].filter((each) => !each.matches(":disabled"));
    const ways = [(each) => each.label === wanted, (each) => plain(each.label) === plain(wanted), (each) => each.value === wanted];
    const found = ways.map((way) => options.find(way)).find(Boolean);
    if (found) return found;
    const near = options.filter((each) => plain(each.label).includes(plain(wanted)));
    const some = (near.length > 0 ? near : options).slice(0, 20).map((each) => duet.short(each.label, 40));
    throw `The list has no such option that can be chosen. It has ${JSON.stringify(some)}.`;
  }

  duet.select = (list, wanted) => {
    if (!(list instanceof HTMLSelectElement)) throw "That is not a list of options. Click it, and then the option.";
    if (wanted.length !== 1 && !list.multiple) throw "That list takes one option.";
    visiblePoint(list);
    const chosen = wanted.map((each) => option(list, each));
    list.focus();
    for (const each of list.options) each.selected = chosen.includes(each);
    announceChange(list);
  };

  duet.checkTakesFiles = (field, count) => {
    duet.checkEnabled(field);
    if (count > 1 && !field.multiple) throw "That field takes one file.";
  };
}
