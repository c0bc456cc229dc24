import { Avatar } from "../ui/Avatar";
import { useTable } from "./table";

export function SideAvatar({ id }: { id: string }) {
  const { seat, side } = useTable();
  return <Avatar seat={seat(side(id)?.members[0] ?? null)} colour={side(id)?.colour} />;
}
