import { clsx } from "clsx";
import type { InputHTMLAttributes, ReactElement, SelectHTMLAttributes, TextareaHTMLAttributes } from "react";
import { FieldFrame, FieldNotes, type FieldProps, useField } from "./field-frame";

type InputProps = FieldProps & InputHTMLAttributes<HTMLInputElement>;

/** A controlled field keeps its own text. Any other starts from what was typed before a refusal. */
function startingValue<Value>(
  props: { value?: unknown; defaultValue?: Value },
  typed?: string[],
): Value | string | undefined {
  return props.value === undefined ? (typed?.[0] ?? props.defaultValue) : undefined;
}

export function TextField({ name, label, hint, hideLabel, className, ...rest }: InputProps): ReactElement {
  const field = useField(name, hint);
  const typed = rest.type === "password" || rest.type === "file" ? undefined : field.typed;
  return (
    <FieldFrame field={field} label={label} hideLabel={hideLabel} className={className}>
      <input {...rest} {...field.control} defaultValue={startingValue(rest, typed)} />
    </FieldFrame>
  );
}

export function TextArea({
  name,
  label,
  hint,
  hideLabel,
  className,
  ...rest
}: FieldProps & TextareaHTMLAttributes<HTMLTextAreaElement>): ReactElement {
  const field = useField(name, hint);
  return (
    <FieldFrame field={field} label={label} hideLabel={hideLabel} className={className}>
      <textarea
        rows={4}
        {...rest}
        {...field.control}
        defaultValue={startingValue({ defaultValue: "", ...rest }, field.typed)}
      />
    </FieldFrame>
  );
}

type SelectFieldProps = FieldProps &
  SelectHTMLAttributes<HTMLSelectElement> & {
    options?: readonly { value: string | number; label: string }[];
  };

export function SelectField({
  name,
  label,
  hint,
  hideLabel,
  className,
  options,
  children,
  ...rest
}: SelectFieldProps): ReactElement {
  const field = useField(name, hint);
  return (
    <FieldFrame field={field} label={label} hideLabel={hideLabel} className={className}>
      <select {...rest} {...field.control} defaultValue={startingValue(rest, field.typed)}>
        {children}
        {options?.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </FieldFrame>
  );
}

/** Posts "true" unless given a `value`. With `type="radio"` it is one of a group of choices. */
export function Checkbox({
  name,
  label,
  hint,
  hideLabel,
  className,
  value = "true",
  ...rest
}: InputProps): ReactElement {
  const field = useField(name, hint);
  const startsChecked = field.typed?.includes(String(value)) ?? rest.defaultChecked;
  return (
    <div className={clsx("flex items-start gap-3 py-1", className)}>
      <input
        type="checkbox"
        className="mt-0.5"
        value={value}
        {...rest}
        {...field.control}
        defaultChecked={rest.checked === undefined ? startsChecked : undefined}
      />
      <div className="grow">
        <label htmlFor={field.control.id} className={hideLabel ? "sr-only" : "block"}>
          {label}
        </label>
        <FieldNotes field={field} />
      </div>
    </div>
  );
}
