"""Makes a source's name fit to stand alone on a card or a map."""

import re
import unicodedata

from worldwise_wonders.content.names import fold

_BRACKETS = re.compile(r"\s*[(（\[][^)）\]]*[)）\]]")
_UNSEEN = re.compile("[\u00ad\u200e\u200f]")
_NOT_LATIN = {"ar", "bn", "el", "fa", "he", "hi", "ja", "ko", "ru", "uk", "ur", "zh", "zh_Hant"}

_ENGLISH_TYPES = re.compile(
    r"\b(?:(?:Autonomous |Economic )?(?:Republic|Province|Region|State|District|County|Governorate|Department"
    r"|Departament|Prefecture|Municipality|Canton|Parish|Oblast|Krai|Okrug|Voivodeship|Zone|Quarter|Emirate"
    r"|City|Community|Comarca|Regional Corporation|Capital Territory|River)(?: of)?)\b",
    re.IGNORECASE,
)
# Only in these languages does a name keep its form when the word for its type is taken away.
_PROVINCE_TYPES = {
    "de": r"^(?:Autonome[sr]? )?(?:Provinz|Region|Präfektur|Gouvernement|Departamento|Département|Distrikt"
    r"|District|Bezirk|Kreis|Komitat|Kanton|Oblast|Rajon|Woiwodschaft|Gespanschaft|Bundesstaat|County|Qark"
    r"|Gemeinde|Opština|Republik|Gebiet|Emirat|Munizip|Parish|Verwaltungsgebiet|Autonome|Okrug|Okres"
    r"|Landkreis|Wilaya|Gemeinschaft|Großgemeinde|Rajongemeinde|Kraj|Governorat) (?!de[rs] )|s? län$"
    r"|[ -](?:District|Distrikt|Region|Province|Provinz|Parish|County|Division|Aimag|Staat|Quarter|State)$",
    "es": r"^(?:Provincia|Región|Prefectura|Gobernación|Departamento|Distrito|Condado|Cantón|Óblast|Raión"
    r"|Voivodato|Estado|Municipio|Municipalidad|Parroquia|República|Krai|Emirato|Comarca|Zona|Vilayato"
    r"|Periferia|División)"
    r"(?: autónom[oa])? de |^(?:Estado|Departamento|Provincia) (?!del |de )(?-i:(?=[A-Z]))",
    "fr": r"^(?:Province|Région|Préfecture|Gouvernorat|Département|District|Comté|Comitat|Canton|Oblast|Raïon"
    r"|Voïvodie|État|Municipalité|Commune|Paroisse|République|Kraï|Émirat|Wilaya|Județ|Zone|Apskritis)"
    r"(?: autonome)? (?:de l’|de (?-i:la )|de |d’|du )",
    "it": r"^(?:Provincia|Regione|Prefettura|Governatorato|Dipartimento|Distretto|Contea|Cantone|Oblast['’]?"
    r"|Voivodato|Stato|Comune|Parrocchia) di ",
    "pt": r"^(?:Província|Região|Prefeitura|Departamento|Distrito|Condado|Cantão|Oblast|Estado|Município)"
    r" de ",
    "nl": r"^(?:Provincie|Prefectuur|Gouvernement|Departement|District|Oblast|Woiwodschap|Kanton) ",
    "id": r"^(?:Provinsi|Prefektur|Kegubernuran|Departemen|Distrik|Oblast|Kanton|Region) ",
}
_RIVER_TYPES = {
    "de": r"^(?:Río|Rio|Fluss|Reka|Mae Nam|Oued|Rivière) | (?:River|Fluss|He|älv|Çayı)$|-Fluss$",
    "es": r"^(?:Río|Rio) | River$",
    "fr": r"^(?:Río|Rio|Riu|Fleuve|Rivière|Reka|Oued) | (?:River|He|Çayı)$|-gawa$",
    "it": r"^(?:Río|Rio|Fiume) | River$",
    "pt": r"^(?:Río|Rio) | River$",
    "nl": r"^(?:Río|Rio) | River$",
    "id": r"^Sungai ",
}
# What is left of "Provincia de los Lagos" or "Rivière aux Feuilles" is no name, nor is a bare "Central".
_NO_NAME = re.compile(
    r"(?!a[a-z]{1,3}-)[a-zß-ÿ]|(?:Centrale?|Centro|Capital|Federal|Nacional|Oriental|Occidental|Nord|Sud|Est|Ouest"
    r"|Centre|\w+(?:ische[rs]?|liche[rs]?)|(?:North|South|East|West)ern|Gelber|Roter|Schwarzer)$"
)
# Natural Earth has cut the word for the type off many names, and left "Du Caire" and "Del Cauca".
_LEFT_OVER = re.compile(r"^(?:D['’]|Dell['’]|(?:De|Del|Della|Di|Do|Da|Du) (?![a-z]))")
_ARTICLES = {"la", "le", "les", "el", "los", "las", "il"}


def tidied(text: str, code: str, keep_brackets: bool = False) -> str:
    """Without Wikipedia's brackets, and with a capital. It is "" if the language does not write so."""
    text = _UNSEEN.sub("", text if keep_brackets else _BRACKETS.sub("", text))
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if code == "ru":
        text = text.replace("о-в", "остров").replace("О-в", "Остров")
    if code in _NOT_LATIN and re.search("[A-Za-z]{3}", text):
        return ""
    if text.isupper() and text.isascii() and len(text) > len("USA"):
        text = text.title()
    if code == "fr":
        text = text.replace("'", "’")
    if code in ("tr", "az") and text.startswith("i"):
        return "İ" + text[1:]
    # Georgian has capitals, but no title case, and so stays as it is.
    return text[:1].title() + text[1:]


def has_type(english: str) -> bool:
    return bool(_ENGLISH_TYPES.search(english))


def bare(english: str) -> str:
    """For comparing: "Emirate of Dubai" is "Dubai"."""
    return fold(_ENGLISH_TYPES.sub("", english))


def province_name(text: str, code: str, english: str) -> str:
    """It has a word for its type only if the English name has one."""
    if code in ("de", "es", "fr", "it", "pt") and not _LEFT_OVER.match(english):
        text = _LEFT_OVER.sub("", text)
    if has_type(english):
        return text
    # "Aargau kanton" and "Gangwon-do" only add to the English name.
    before, found, after = text.partition(english)
    whole = not before[-1:].isalpha() and not after[:1].isalpha()
    if found and whole and before.strip().lower() not in _ARTICLES:
        return english
    return _without(_PROVINCE_TYPES, text, code)


def without_river_type(text: str, code: str) -> str:
    return _without(_RIVER_TYPES, text, code)


def _without(types: dict[str, str], text: str, code: str) -> str:
    short = re.sub(types[code], "", text, flags=re.IGNORECASE) if code in types else text
    return text if not short or _NO_NAME.match(short) else short[0].upper() + short[1:]
