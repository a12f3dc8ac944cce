import {
  Blocks,
  Brain,
  ChartColumn,
  Eye,
  Folder,
  Gauge,
  KeyRound,
  LockKeyhole,
  MessagesSquare,
  Monitor,
  Plug,
  ScrollText,
  Shield,
  Sparkles,
  Users,
} from "lucide-react";
import { Item } from "./Item";

/** The screens that are not opened every day. Their icons stay out of the first load. */
export function Rarer({ admin }: { admin?: boolean }) {
  return admin ? (
    <>
      <Item to="/admin/dashboard" icon={Gauge} label="Dashboard" />
      <Item to="/admin/boundaries" icon={Shield} label="Policy" />
      <Item to="/admin/approvals" icon={Eye} label="Oversight" />
      <Item to="/admin/plugins" icon={Blocks} label="Plugins" />
      <Item to="/admin/skills" icon={Sparkles} label="Team skills" />
      <Item to="/admin/audit" icon={ScrollText} label="Audit" />
      <Item to="/admin/computers" icon={Monitor} label="Computers" />
      <Item to="/admin/people" icon={Users} label="People" />
      <Item to="/admin/credentials" icon={KeyRound} label="Model and mail" />
    </>
  ) : (
    <>
      <Item to="/settings/memory" icon={Brain} label="Memory" />
      <Item to="/capabilities/skills" icon={Sparkles} label="Skills" />
      <Item to="/files" icon={Folder} label="Files" />
      <Item to="/connections" icon={Plug} label="Connections" />
      <Item to="/settings/chat-apps" icon={MessagesSquare} label="Chat apps" />
      <Item to="/settings/passwords" icon={LockKeyhole} label="Saved logins" />
      <Item to="/settings/usage" icon={ChartColumn} label="Usage" />
    </>
  );
}
