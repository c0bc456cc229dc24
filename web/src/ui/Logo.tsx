export function Logo() {
  return (
    <h1 class="logo" aria-label="Hunch">
      {Array.from("Hunch", (letter) => (
        <span key={letter} aria-hidden="true">
          {letter}
        </span>
      ))}
    </h1>
  );
}
