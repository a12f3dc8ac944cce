import { unlessBusy } from "./busy";

type Props = { label: string; on: boolean; disabled?: boolean; busy?: boolean; onChange: (on: boolean) => void };

export function Switch({ label, on, disabled, busy, onChange }: Props) {
  return (
    <button
      type="button"
      role="switch"
      aria-label={label}
      aria-checked={on}
      disabled={disabled}
      {...unlessBusy(busy, () => onChange(!on))}
      className="group flex size-11 shrink-0 items-center justify-center rounded-md md:h-9"
    >
      <span className="h-5 w-9 rounded-full bg-input p-0.5 transition-colors group-aria-checked:bg-primary">
        <span className="block size-4 rounded-full bg-card group-aria-checked:translate-x-4 motion-safe:transition-transform" />
      </span>
    </button>
  );
}
