"""Facts about English words that the mapper needs and a terminology does not state."""

from ebmsum.text.word_sets import word_set


def _groups(text: str) -> list[list[str]]:
    return [group.split() for group in text.split(",")]


# Words that mean the same inside a term; the first of each group stands for the others.
HEADWORDS = {
    word: group[0]
    for group in _groups(
        """kidney renal, liver hepatic, heart cardiac, lung pulmonary, brain cerebral, eye ocular,
        skin cutaneous dermal, stomach gastric, mouth oral, nose nasal, tooth dental,
        breast mammary, muscle muscular, bone osseous, vein venous, artery arterial, ovary ovarian,
        uterus uterine, ventricle ventricular, testis testicular, joint articular, vision visual,
        myocardium myocardial, fever febrile, anxiety anxious, diabetes diabetic, pain painful,
        neoplasm tumor cancer malignancy neoplasia, hemorrhage bleeding bleed, seizure convulsion,
        calculus stone, dependence dependency addiction, agent drug medication, ethanol alcohol,
        disease disorder illness dysfunction impairment damage injury lesion toxicity disturbance
        deficit"""
    )
    for word in group
}
# In a text these can stand for "disease" ("renal damage"); in a term they ask for more than it.
NARROWER = word_set("dysfunction impairment damage injury lesion toxicity disturbance deficit")

# Other words for a term, for where the terminology lacks the usual one or has it outside MeSH.
PARAPHRASES = {
    word: tuple(phrase.split())
    for words, phrase in {
        "nephropathy nephrotoxicity nephrotoxic": "kidney disease",
        "encephalopathy": "brain disease",
        "hepatopathy": "liver disease",
        "retinopathy": "retinal disease",
        "myopathy myotoxicity": "muscular disease",
        "arthropathy": "joint disease",
        "vasculopathy angiopathy": "vascular disease",
        "coagulopathy": "blood coagulation disorder",
        "hepatotoxicity hepatotoxic": "drug induced liver injury",
        "neurotoxic": "neurotoxicity syndrome",
        "toxicity": "adverse drug reaction",
        "overdose overdosage": "drug overdose",
        "acne": "acne vulgaris",
        "cirrhosis cirrhotic": "liver cirrhosis",
        "psychiatric": "mental disorder",
        "diabetic": "diabetes mellitus",
        "cesarean caesarean": "cesarean section",
        "ultrasound sonography": "ultrasonography",
        "pylori": "helicobacter pylori",
        "aureus": "staphylococcus aureus",
        "levothyroxine": "thyroxine",
        "antibiotic": "antibacterial agent",
        "opioids": "opioid analgesics",
        "beta-blocker β-blocker betablocker": "adrenergic beta antagonist",
        "alpha-blocker α-blocker": "adrenergic alpha antagonist",
        "ssri": "selective serotonin reuptake inhibitor",
        "ppi": "proton pump inhibitor",
        "nsaid": "nonsteroidal antiinflammatory agent",
    }.items()
    for word in words.split()
}

# Formulas and acronyms that authors do not define. They count only in this very case; "NO", "CO"
# and "K" have too many other uses.
SYMBOLS = {
    formula: tuple(name)
    for formula, *name in _groups(
        """Na sodium, Ca calcium, Ca2 calcium, Mg magnesium, Mg2 magnesium, Fe iron, Zn zinc,
        Cu copper, Li lithium, Pb lead, Cd cadmium, O2 oxygen, CO2 carbon dioxide,
        N2O nitrous oxide, H2O2 hydrogen peroxide, NaCl sodium chloride, KCl potassium chloride,
        LiCl lithium chloride, CaCl2 calcium chloride, MgSO4 magnesium sulfate,
        NaHCO3 sodium bicarbonate, CCl4 carbon tetrachloride, HbA1c glycated hemoglobin,
        ATP adenosine triphosphate, ADP adenosine diphosphate, LDL low density lipoprotein,
        HDL high density lipoprotein, CRP C reactive protein, TSH thyrotropin,
        PSA prostate specific antigen, HIV human immunodeficiency virus, BMI body mass index,
        MRI magnetic resonance imaging, ECG electrocardiography, UTI urinary tract infection,
        DVT deep vein thrombosis, TIA transient ischemic attack, HRT hormone replacement therapy"""
    )
}

# A two-word term is also known by its first word: "diabetes", "neurotoxicity", "venlafaxine".
DISPENSABLE = (
    r"(?i)^([a-z]+) mellitus$|^([a-z]{3,}(?:ity|ia|osis|itis)) syndromes?$"
    r"|^([a-z]{4,}(?:[aeio]ne?|ole?|ide|ate|am|il|yl|ib|vir|ast|ac|ex|tropium|ronium|curium))"
    r" (?:(?:di)?hydrochloride|hydrobromide|sodium|potassium|calcium|mesylate|maleate|fumarate"
    r"|tartrate|succinate|besylate|bromide|citrate|sulfate|acetate|cilexetil|medoxomil)$"
)

# On their own these name a whole branch, a container or a unit, not a thing that was studied.
EMPTY_WORDS = word_set(
    """abnormality acid action aerosol agent agonist aldehyde amide anion antagonist antibody
    antigen base biological biomarker buffer capsule cation cdna chemical colloid complication
    compound condition cream damage decarboxylase deficit dehydrogenase dimethyl disease disorder
    disturbance dna drinking drug dysfunction element emergency emulsion enzyme ester ether ethyl
    finding gas gel globulin hormone illness impairment inhibitor injury ion isoenzyme isotope
    kinase lesion ligand macromolecule marker medical medication medicine metal methyl molecule mrna
    normal oil ointment oxidase pathology peptide pharmaceutical phenyl phosphatase placebo poison
    polymer polysaccharide powder preparation product progression protease protein receptor
    recurrence reductase relapse rna saline salt sign solution solvent substance suspension symptom
    syndrome synthase tablet therapeutic toxic toxin transferase use vehicle water"""
)

# Everyday words that a terminology may also have as a trade name, a code or a narrow technical
# term. On their own they are never taken for one, unless both are written as an acronym.
EVERYDAY_WORDS = word_set(
    """ability accent access accord account achieve act action active adapt add advance advantage
    affect aged aim air alert align alliance ally alpha amen answer approach arm arrest assert
    assist associated association assure attack attain attention balance banner basis beam bed
    benefit best beta block bold bond boost bravo break bridge brief burst care case cast challenge
    champion change charge check chi choice classic clear combat comfort command commence compare
    complete compliance component concept concern conclude confront connect consist contact contain
    continuum contrast control convert core correct counter couple course cover crest cross cure
    cycle dash date define degree deliver delta demand dependence dependent design detect dimension
    direct distance dose drive duration early ease edge effect electronic elite embark end endpoint
    engage enhance ensure equal era escape essential ever evidence exceed excel experience express
    extend face factor fast fed fit flow focus force form forte forward freedom fusion gain gamma
    gap gave goal grade great guard guide harness help impact impair improve impulse index initial
    input intense interval large last legend level library life light limit link magic main
    maintenance major manage march mass match matrix maximum mean measure median merit met minimum
    minor mix mode monitor mono motion nature net novel null option oral order outcome overall pace
    paper part patch path peak perform period phase pilot plan plus point pool power precise prefer
    premier prevail prevent prime prior probe process profile program progress prompt propose
    protect purpose pursuit push quest radical random range rank rapid rate ratio react read recoil
    reduce reflect regain relate release relief remedy renew repair rescue reserve resolve respond
    rest restore result retain return reverse review reward rich rival role round rule safe sample
    scale scope score search secure select sequence serve set shift short signal simple simplex
    single site soft spectrum speed spot stable stage standard start state status step stop strategy
    success suggestion sum summit supply support surpass sustain synergy system tandem target task
    team tempo term test today tolerate top total trace track trend trial trigger triumph ultimate
    unit universal value vantage vector versed vital volume white work"""
)
