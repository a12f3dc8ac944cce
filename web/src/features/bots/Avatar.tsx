/** A bot's initial, on a tint that its id decides. */
export function Avatar({ id, name }: { id: string; name: string }) {
  const hue = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (
    <span
      aria-hidden
      style={{ backgroundColor: `oklch(0.7 0.11 ${hue} / 0.25)` }}
      className="flex size-7 shrink-0 items-center justify-center rounded-full text-xs font-semibold uppercase"
    >
      {[...name][0]}
    </span>
  );
}
