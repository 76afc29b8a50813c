# What generate.py builds the sample from. In any pattern, {list} stands for one item of that list.

# An invented name is an onset and an ending. All types draw on the same ones, so spelling does not give a type away.
onsets: Al Bar Bel Bren Cal Cor Dal Dor El Fal Gar Hal Is Jor Kel Kor Lan Lor Mar Mor Nel Or Pel Quen Ral Sel Tal Tor Ul Var Wen Zel
endings: ane beck dor esk gan holm ick ion kin lund mar mont nick ora quist ren sk tova vane vik wen ward

# Each circle of related entities has one member from each of these groups. {stem} and {other} are invented names,
# and {initials} is the name's acronym.
circle:
  - - {type: PER, class: Politician, name: "{given} {stem}", aliases: ["{stem}"]}
    - {type: PER, class: Economist, name: "{other} {stem}", aliases: ["{stem}"]}
    - {type: PER, class: Politician, name: "{given} {particle} {stem}", aliases: ["{stem}"]}
  - - {type: PER, class: Athlete, name: "{given} {stem}", aliases: ["{stem}", "{other}"]}
    - {type: PER, class: Economist, name: "{given} {stem}", aliases: ["{stem}"]}
  - - {type: ORG, class: Company, name: "{stem} {trade}", aliases: ["{stem}"]}
    - {type: ORG, class: Company, name: "{stem} {other}", aliases: ["{stem}"]}
    - {type: ORG, class: Club, name: "{stem} {team}", aliases: ["{other}"]}
    - {type: ORG, class: Agency, name: "{scope} {field} {body}", aliases: ["{initials}"]}
    - {type: ORG, class: Agency, name: "{body} for {scope} {field}", aliases: ["{initials}"]}
    - {type: ORG, class: Agency, name: "{stem} {body} of {field} and {trade}", aliases: ["{initials}", "{other}"]}
  - - {type: LOC, class: Town, name: "{stem}", aliases: []}
    - {type: LOC, class: Town, name: "{stem} {other}", aliases: ["{stem}"]}
    - {type: LOC, class: Town, name: "{prefix} {stem}", aliases: ["{stem}"]}
    - {type: LOC, class: Region, name: "{prefix} {stem} {land}", aliases: ["{initials}", "{other}"]}
  - - {type: MISC, class: Contest, name: "{stem} {contest}", aliases: ["{stem}"]}
    - {type: MISC, class: Contest, name: "{scope} {field} {contest}", aliases: ["{initials}"]}
    - {type: MISC, class: Film, name: "{motif} of {stem}", aliases: []}

# Name, nationality, aliases.
countries:
  - [United Kingdom, British, UK, Britain]
  - [United States, American, USA, U.S.]
  - [Germany, German]
  - [Spain, Spanish]
  - [Netherlands, Dutch, Holland]
  - [France, French]
  - [New Zealand, Kiwi, NZ]
  - [United Arab Emirates, Emirati, UAE]
  - [Japan, Japanese]
  - [Kenya, Kenyan]
  - [Brazil, Brazilian]
  - [South Africa, South African, RSA]
  - [Norway, Norwegian]
  - [Peru, Peruvian]
with_article: [United, Netherlands, UK, USA, U.S., UAE, RSA]
organisations:
  - [European Union, EU]
  - [United Nations, UN]
  - [World Health Organization, WHO]
  - [African Union, AU]
  - [International Monetary Fund, IMF]
  - [World Trade Organization, WTO]
  - [Organization of American States, OAS]

# Each class, with its parent in YAGO's schema.
taxonomy:
  Politician: schema:Person
  Economist: schema:Person
  Athlete: schema:Person
  Company: schema:Corporation
  Club: schema:Organization
  Agency: schema:Organization
  Town: schema:City
  Region: schema:AdministrativeArea
  State: schema:Country
  Contest: schema:Event
  Film: schema:CreativeWork
  Nationality: schema:Language
schema:
  schema:Person: [schema:Thing]
  schema:Organization: [schema:Thing]
  schema:Place: [schema:Thing]
  schema:Event: [schema:Thing]
  schema:CreativeWork: [schema:Thing]
  schema:Intangible: [schema:Thing]
  schema:Language: [schema:Intangible]
  schema:Corporation: [schema:Organization]
  schema:AdministrativeArea: [schema:Place]
  schema:City: [schema:AdministrativeArea]
  schema:Country: [schema:AdministrativeArea, schema:Organization]

# Each list: its Penn tag, then its words.
lists:
  given: NNP Ada Amir Anna Bruno Carla Chen Daniel Dara Elena Emil Farah Felix Greta Hana Hugo Ines Ivan Jonas Julia Kofi Lars Leila Marco Maya Nadia Noor Omar Oscar Paula Priya Rafael Rosa Samuel Sofia Tariq Tessa Uma Victor Wanda Yusuf
  particle: NNP van de von al
  trade: NNP Airways Bank Energy Foods Holdings Logistics Media Mining Motors Shipping Steel Textiles
  team: NNP Athletic City Rangers Rovers United Wanderers
  scope: NNP Central Coastal Eastern Federal Independent Joint National Northern Open Public Regional Rural Urban Western
  field: NNP Aviation Fisheries Forestry Health Housing Labour Rail Research Science Tourism Trade Transport Water Wildlife
  body: NNP Agency Alliance Authority Board Council Federation Institute Office Society Union
  prefix: NNP East Lake Lower Mount New North Port Saint South Upper West
  land: NNP Coast County District Islands Province Valley
  contest: NNP Championship Cup Festival Games Marathon Prize Trophy
  motif: NNP Children Daughters Echoes Ghosts Kings Lights Shadows Songs Winds
  day: NNP Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  month: NNP January February March April May June July August September October November December
  title: NNP Ambassador Captain Chairman Coach Commissioner Director Governor Judge Mayor Minister President Professor Secretary Senator Treasurer
  people: NNS analysts auditors bakers bankers builders campaigners citizens commuters critics dockers doctors drivers economists engineers exporters fans farmers inspectors investors lawyers miners nurses officials organisers pilots readers reporters residents retailers sailors scientists students teachers tenants tourists traders visitors voters workers
  things: NNS costs delays exports fares fees grants imports loans permits prices profits rents rules sales subsidies tariffs taxes tickets visas wages
  thing: NN agreement appeal audit bid budget contract deal decision inquiry merger offer plan proposal report review ruling strike survey treaty vote
  topic: NN energy farming fishing health housing migration pay safety security shipping tourism trade transport water
  quality: JJ bold brief careful costly difficult fair final formal generous modest new popular risky surprising
  did: VBD accepted announced approved backed blocked criticised defended delayed dropped opposed praised questioned rejected signed welcomed
  treated: VBD backed blamed criticised defended ignored praised supported thanked visited warned
  moved: VBD climbed doubled eased fell jumped rose slipped
  act: VB accept approve block challenge discuss publish reject review sign support
  how: RB eventually finally later openly privately quickly quietly recently repeatedly unexpectedly
  number: CD two three four five six eight ten 12 15 20 35 40 60 120 300
  year: CD 1948 1962 1975 1983 1991 1998 2004 2011 2016

# Nouns that sometimes stand where ANY name could. Each is rare, so only a list of names tells it from an unseen name.
rare: >-
  alcohol aluminium amber asbestos asphalt asylum bacon bamboo barley basalt beef benzene biomass bitumen brandy bronze
  butter cardboard cargo cashmere cement chalk charcoal cheese chlorine cider cinema cinnamon clay cobalt cocoa coffee
  compost concrete copper cork cotton credit cricket crime denim diesel drought ethanol fertiliser film flax flour football
  freight fuel garlic ginger glass gold golf grain granite gravel gypsum helium hemp hockey honey hydrogen inflation insulin
  iodine iron ivory jazz jute kelp kerosene lamb leather lignite linen lithium livestock maize marble methane milk millet
  mustard mutton nickel nylon ozone paper peat pepper petrol plastic platinum plywood pork potash poultry propane quartz
  radio rice rubber rugby rye saffron salmon salt sand sewage shale silicon silk silver slate smog sorghum soya sugar
  sulphur tea tennis timber tin tobacco traffic tuna tungsten uranium vanilla vinegar wheat whisky wine wool yeast zinc

# The Penn tags of the sentences' other words. A word with another tag is written word/TAG.
words:
  CC: and but or
  DT: a an the some no both this every
  IN: about after against among at before between by during for from in near of on over since than that with without while
  JJ: next last former local first annual
  MD: will would could may
  NN: year week percent statement spokesman home office comment time interest visa bloc pressure support talk end attention company club agency town region state contest film nationality politician economist athlete letter season part history
  NNS: talks shares requirements members years ties plans questions people
  POS: "'s"
  PRP: it he she they we
  PRP$: its his her their
  RB: not also still again now
  TO: to
  VB: meet leave stay change be
  VBD: said was were had met told arrived won lost opened left declined asked came joined grew became began
  VBG: working living according
  VBN: known based born founded held mentioned expected named been
  VBP: do are have want
  VBZ: is has leaves says remains
  WDT: which
  WP: who
  ",": ","
  ":": ": ;"
  ".": ". ?"

# Capitals stand for entities. ANY is a person, an organisation or a place; ACTOR a person or an organisation;
# STATE a real country, NATION its nationality, and BLOC a real organisation.
headlines:
  - "{ANY} {did} {topic} {thing}"
  - "{things} {moved} after {ANY} {thing}"
  - "{people} {treated} {ANY} over {things}"
  - "{ACTOR} to {act} {quality} {thing}"
leads:
  - "{title} {PER} said on {day} that {ORG} would {act} a {quality} {thing} in {LOC} ."
  - "{PER} , who joined {ORG} in {year} , arrived in {LOC} on {day} for talks on {topic} ."
  - "{ORG} , which is based in {LOC} , has named {NATION} economist {PER} to {act} its {topic} {thing} ."
  - "{people} in {LOC} {did} a {thing} between {ORG} and the {BLOC} , {PER} told {people} ."
  - "{NATION} athlete {PER} won the {MISC} in {LOC} on {day} with support from {ORG} ."
  - "the {BLOC} and {STATE} {did} a {topic} {thing} on {day} , according to {title} {PER} ."
  - "some {people} of the {BLOC} living in {STATE} do not meet the requirements for {things} ."
  - "{people} in {STATE} {did} a {thing} from the {BLOC} on {day} , {PER} said ."
news:
  - "{people} in {STATE} want {things} to change before {STATE} leaves the bloc ."
  - "{ANY} {did} the {thing} on {day} ."
  - "{ANY} {how} {did} a {quality} {thing} on {topic} ."
  - "{people} {treated} {ANY} after {things} {moved} {number} percent in {month} ."
  - "{people} have asked/VBN questions about {ANY} since {month} ."
  - "the {thing} is expected to change {things} for {ANY} and {ANY} ."
  - "{how} , {ANY} {treated} {ANY} over the {thing} ."
  - "pressure on {ANY} grew last week , {people} said ."
  - "{ANY} 's {thing} was {quality} , but {people} want a {quality} {thing} ."
  - "{ANY} was not mentioned in the {thing} ."
  - "talks with {ANY} will end/VB before {month} ."
  - "attention is now on {ANY} , {ANY} and the {MISC} ."
  - "{ACTOR} declined to comment/VB ."
  - "{ACTOR} said that {things} could change next year ."
  - "a letter from {ACTOR} {did} the {topic} {thing} ."
  - "{field} {title} {PER} met {people} from {ANY} ."
  - "{PER} said she would {act} the {thing} ."
  - "{PER} told {people} that he had {how} been in {LOC} ."
  - "shares in {ORG} {moved} {number} percent ."
  - "{ORG} opened an office near {LOC} with {number} {people} ."
  - "{things} in {LOC} {moved} during the {MISC} ."
  - "interest in {MISC} {moved} among {NATION} {people} ."
  - "{people} {did} {MISC} , while {people} {treated} {ANY} ."
  - "{things} for {BLOC} {people} may change after {STATE} leaves the {thing} ."
  - "{STATE} is still part of the {thing} , but some {BLOC} {people} are not ."
  - "the {BLOC} has ties with {STATE} and {ANY} ."
  - "{people} working in {topic} do not meet visa requirements ."
  - "{things} {moved} again on {day} , and {people} expected/VBD no {thing} ."
  - "{scope} {things} {moved} for the first time in {number} years ."
  - "it was a {quality} {thing} for the bloc , they said ."

# An article's first sentence, by type, and those that may follow. SELF is its subject, and {class} the subject's class.
definitions:
  PER: "{SELF} is a {NATION} {class} who was born in {LOC} in {year} ."
  ORG: "{SELF} is a {class} with {number} {people} , founded in {year} ."
  LOC: "{SELF} is a {class} known for {topic} and {topic} ."
  MISC: "{SELF} is a {class} with a history in {STATE} ."
articles:
  - "in {year} {PER} left {ORG} for {LOC} ."
  - "{people} from {LOC} {did} a {thing} with the {BLOC} ."
  - "{PER} and {PER} became known after {MISC} ."
  - "{ORG} began a {topic} {thing} in {STATE} ."
  - "{NATION} {people} {treated} {ANY} during {MISC} ."
