import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { cx } from "@/lib/cx";
import { unlessBusy } from "./busy";
import { Spinner } from "./Spinner";

const BASE =
  "inline-flex min-h-11 shrink-0 items-center justify-center gap-1.5 rounded-md text-sm font-medium transition-colors disabled:opacity-50 aria-disabled:opacity-50 md:min-h-9";

const VARIANTS = {
  primary: "bg-primary text-primary-foreground enabled:hover:bg-primary/90",
  outline: "border bg-card text-card-foreground shadow-xs hover:bg-muted",
  ghost: "text-muted-foreground hover:bg-accent hover:text-accent-foreground",
  danger: "border border-destructive/40 text-destructive hover:bg-destructive/10",
};

type Variant = keyof typeof VARIANTS;

/** For links that look like buttons. */
export function buttonClass(variant: Variant = "outline"): string {
  return cx(BASE, "px-3.5", VARIANTS[variant]);
}

type Props = ComponentProps<"button"> & { variant?: Variant; busy?: boolean };

export function Button({ variant, busy, onClick, className, children, ...rest }: Props) {
  return (
    <button type="button" {...unlessBusy(busy, onClick)} className={cx(buttonClass(variant), className)} {...rest}>
      {busy && <Spinner />}
      {children}
    </button>
  );
}

type IconProps = Props & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, variant = "ghost", busy, onClick, className, ...rest }: IconProps) {
  const classes = cx(BASE, "min-w-11 md:min-w-9", VARIANTS[variant], className);
  return (
    <button type="button" aria-label={label} title={label} className={classes} {...unlessBusy(busy, onClick)} {...rest}>
      <Icon />
    </button>
  );
}
