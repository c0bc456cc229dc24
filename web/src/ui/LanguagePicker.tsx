import { device } from "../device/device";
import { LANGUAGES, type Language, language, loadLanguage, t } from "../text";

export function LanguagePicker() {
  const choose = (chosen: string) => {
    device.update({ language: chosen });
    loadLanguage(chosen as Language);
  };
  return (
    <select
      class="language"
      aria-label={t("language")}
      value={language}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** For a menu, among its switches. */
export function LanguageRow() {
  return (
    <div class="switch">
      <span aria-hidden="true">{t("language")}</span>
      <LanguagePicker />
    </div>
  );
}
