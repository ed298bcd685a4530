import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { inOrder } from "../input/queue.js";

interface Props {
  readonly onPress: (event: Event) => void | Promise<void>;
  readonly class?: string;
  readonly id?: string;
  readonly icon?: LucideIcon;
  /** The name, where the children do not say it. */
  readonly label?: string;
  readonly isCurrent?: boolean;
  readonly children?: ComponentChildren;
}

/** A button is never disabled, so that a press that cannot work can explain why. */
export function Button({
  onPress,
  icon: Icon,
  label,
  isCurrent,
  children,
  ...rest
}: Props): JSX.Element {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-current={isCurrent || undefined}
      onClick={onPress}
      {...rest}
    >
      {Icon && <Icon size={20} aria-hidden="true" />}
      {children}
    </button>
  );
}

/** A button whose presses are queued with the keystrokes, so that all are handled in order. */
export function InputButton(props: Props): JSX.Element {
  return <Button {...props} onPress={(event) => inOrder(() => props.onPress(event))} />;
}
