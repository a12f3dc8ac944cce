import { Link, type LinkProps } from "@tanstack/react-router";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

type ItemProps = Pick<LinkProps, "to" | "params"> & { icon: LucideIcon; label: string; children?: ReactNode };

export function Item({ icon: Icon, label, children, ...target }: ItemProps) {
  return (
    <li>
      <Link
        {...target}
        activeOptions={{ exact: true, includeSearch: false }}
        className="flex min-h-11 items-center gap-2.5 rounded-md px-2.5 text-muted-foreground -outline-offset-2 hover:bg-accent/60 hover:text-sidebar-foreground aria-[current=page]:bg-accent aria-[current=page]:font-medium aria-[current=page]:text-accent-foreground md:min-h-8"
      >
        <Icon />
        <span className="grow truncate">{label}</span>
        {children}
      </Link>
    </li>
  );
}
