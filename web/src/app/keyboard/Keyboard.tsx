import { useNavigate } from "@tanstack/react-router";
import { usePerson } from "@/features/session/session";
import { useCommands } from "@/lib/commands";
import { createStore } from "@/lib/store";
import { chooseTheme, THEMES } from "@/lib/theme";
import { placesFor } from "../places";
import { Help } from "./Help";
import { Palette } from "./Palette";
import { focusRow } from "./rows";

// In the first load: the letters that follow Ctrl K must reach its box at once, and both must open offline.
const SHEETS = { palette: Palette, help: Help };

const shown = createStore<keyof typeof SHEETS | undefined>(undefined);

export const showPalette = () => shown.set("palette");

/** The commands that every screen has, and the two sheets that list commands. */
export function Keyboard() {
  const navigate = useNavigate();
  useCommands("Everywhere", [
    { label: "Search or jump", keys: "mod+k", keyOnly: true, run: showPalette },
    { label: "Keyboard shortcuts", keys: "?", run: () => shown.set("help") },
    { label: "Next row", keys: "j", keyOnly: true, run: () => focusRow(1) },
    { label: "Previous row", keys: "k", keyOnly: true, run: () => focusRow(-1) },
    ...THEMES.map((theme) => ({ label: `Use the ${theme} theme`, run: () => chooseTheme(theme) })),
  ]);
  useCommands(
    "Go to",
    placesFor(usePerson()).map(({ label, keys, to, search }) => ({
      label,
      keys,
      keyOnly: true,
      run: () => navigate({ to, search }),
    })),
  );
  const name = shown.use();
  const Sheet = name && SHEETS[name];
  return Sheet && <Sheet onClose={() => shown.set(undefined)} />;
}
