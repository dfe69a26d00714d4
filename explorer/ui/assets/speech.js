// Reading aloud. Only local voices are used, since the others send the words to a remote service.

const voicesFor = (lang) => (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && voice.lang.startsWith(lang));

// The style sheet shows a speaker button only in these languages. A browser may list its voices late.
function tellLanguages() {
  document.documentElement.dataset.rxVoices = ["en", "fr"].filter((lang) => voicesFor(lang).length).join(" ");
}
window.speechSynthesis?.addEventListener?.("voiceschanged", tellLanguages);
tellLanguages();

export function speak(words, lang) {
  const voices = voicesFor(lang);
  const voice = voices.find((one) => one.default) ?? voices[0];
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.9 }));
}
