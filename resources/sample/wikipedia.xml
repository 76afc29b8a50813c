<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
<siteinfo>
<sitename>Wikipedia</sitename>
<dbname>enwiki</dbname>
<case>first-letter</case>
<namespaces>
<namespace key="0" case="first-letter" />
<namespace key="6" case="first-letter">File</namespace>
<namespace key="10" case="first-letter">Template</namespace>
<namespace key="14" case="first-letter">Category</namespace>
</namespaces>
</siteinfo>
<page>
<title>United Kingdom</title>
<ns>0</ns>
<id>1</id>
<revision>
<text xml:space="preserve">'''United Kingdom''' is a state known for farming and trade. [[Zeldor Quenren]] began a housing inquiry in the '''United Kingdom'''. Tenants from [[Elesk Wenesk|Elesk]] praised a contract with the [[European Union]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>British</title>
<ns>0</ns>
<id>2</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''British''' is a nationality with a history in the [[United Kingdom]]. [[Rosa Varvik|Varvik]] and [[Noor Torbeck]] became known after Barane Prize. In 1991 [[Noor Torbeck|Torbeck]] left [[Zeldor Quenren]] for [[Elesk Wenesk|Elesk]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>European Union</title>
<ns>0</ns>
<id>3</id>
<revision>
<text xml:space="preserve">'''European Union''' is an agency with ten organisers, founded in 2016. [[Rosa Varvik]] and [[Noor Torbeck]] became known after Barane Prize. Economists from [[Elesk Wenesk]] rejected a bid with the '''European Union'''.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Dorkin Ulmar</title>
<ns>0</ns>
<id>4</id>
<revision>
<text xml:space="preserve">'''Dorkin Ulmar''' is a [[British]] economist who was born in [[Port Kelgan Coast]] in 2016. [[Anna Garion|Halion]] and '''Ulmar''' became known after [[Quentova Championship]]. [[Northern Fisheries Office]] began a trade agreement in the [[United Kingdom]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Anna Garion</title>
<ns>0</ns>
<id>5</id>
<revision>
<text xml:space="preserve">'''Anna Garion''' is a [[British]] athlete who was born in [[Port Kelgan Coast]] in 1962. [[British]] students warned [[Northern Fisheries Office]] during [[Quentova Championship]]. In 1998 '''Garion''' left [[Northern Fisheries Office]] for [[Port Kelgan Coast|PKC]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Northern Fisheries Office</title>
<ns>0</ns>
<id>6</id>
<revision>
<text xml:space="preserve">'''Northern Fisheries Office''' is an agency with 300 retailers, founded in 2016. [[British]] students defended [[Anna Garion]] during [[Quentova Championship]]. In 2004 [[Dorkin Ulmar|Ulmar]] left '''NFO''' for [[Port Kelgan Coast]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Port Kelgan Coast</title>
<ns>0</ns>
<id>7</id>
<revision>
<text xml:space="preserve">'''Port Kelgan Coast''' is a region known for migration and energy. In 1983 [[Anna Garion]] left [[Northern Fisheries Office]] for '''PKC'''. [[British]] investors warned '''Port Kelgan Coast''' during [[Quentova Championship]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Quentova Championship</title>
<ns>0</ns>
<id>8</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Quentova Championship''' is a contest with a history in the [[United Kingdom]]. [[Anna Garion]] and [[Dorkin Ulmar|Ulmar]] became known after '''Quentova'''. Visitors from [[Port Kelgan Coast|PKC]] backed a review with the [[European Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>United States</title>
<ns>0</ns>
<id>9</id>
<revision>
<text xml:space="preserve">'''United States''' is a state known for health and safety. [[Zelbeck Energy]] began a health vote in the '''USA'''. Officials from [[East Zelora|Zelora]] questioned an offer with the [[United Nations]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>American</title>
<ns>0</ns>
<id>10</id>
<revision>
<text xml:space="preserve">{{Infobox nationality|country=[[United States]]}}
'''American''' is a nationality with a history in the [[United States]]. [[Zelbeck Energy]] began a transport appeal in the [[United States|USA]]. In 2004 [[Yusuf Dorholm]] left [[Zelbeck Energy|Zelbeck]] for [[East Zelora]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>United Nations</title>
<ns>0</ns>
<id>11</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''United Nations''' is an agency with 15 residents, founded in 1998. [[Yusuf Dorholm|Dorholm]] and Samuel Issk became known after [[Wenkin Festival]]. [[American]] retailers blamed [[East Zelora|Zelora]] during [[Wenkin Festival|Wenkin]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lars von Keldor</title>
<ns>0</ns>
<id>12</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Lars von Keldor''' is an [[American]] politician who was born in [[Corward Talora]] in 1948. [[American]] fans praised [[Corward Talora]] during [[Urban Housing Championship]]. In 2011 [[Emil Toresk|Toresk]] left [[Almont Athletic]] for [[Corward Talora|Corward]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Emil Toresk</title>
<ns>0</ns>
<id>13</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Emil Toresk''' is an [[American]] athlete who was born in [[Corward Talora]] in 1948. Students from [[Corward Talora]] opposed a contract with the [[United Nations]]. [[American]] tenants warned '''Lorwen''' during [[Urban Housing Championship]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Almont Athletic</title>
<ns>0</ns>
<id>14</id>
<revision>
<text xml:space="preserve">[[File:Almont_Athletic.jpg|thumb|A view of [[United States]]]]
'''Almont Athletic''' is a club with six commuters, founded in 2011. '''Selmont''' began a pay treaty in the [[United States]]. Nurses from [[Corward Talora|Corward]] opposed a bid with the [[United Nations]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Corward Talora</title>
<ns>0</ns>
<id>15</id>
<revision>
<text xml:space="preserve">'''Corward Talora''' is a town known for housing and shipping. [[American]] miners supported '''Corward Talora''' during [[Urban Housing Championship]]. [[Almont Athletic]] began a trade review in the [[United States]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Urban Housing Championship</title>
<ns>0</ns>
<id>16</id>
<revision>
<text xml:space="preserve">[[File:Urban_Housing_Championship.jpg|thumb|A view of [[United States]]]]
'''Urban Housing Championship''' is a contest with a history in the [[United States]]. [[Emil Toresk]] and [[Lars von Keldor|Keldor]] became known after '''UHC'''. In 2011 [[Emil Toresk]] left [[Almont Athletic]] for [[Corward Talora]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Germany</title>
<ns>0</ns>
<id>17</id>
<revision>
<text xml:space="preserve">'''Germany''' is a state known for tourism and safety. [[Varwen Holdings|Varwen]] began a migration plan in '''Germany'''. Reporters from [[Callund]] welcomed a merger with the [[World Health Organization]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>German</title>
<ns>0</ns>
<id>18</id>
<revision>
<text xml:space="preserve">'''German''' is a nationality with a history in [[Germany]]. [[Victor Lornick]] and [[Rosa Quenquist|Garward]] became known after [[Echoes of Pellund]]. In 1983 [[Rosa Quenquist|Quenquist]] left [[Varwen Holdings|Varwen]] for [[Callund]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>World Health Organization</title>
<ns>0</ns>
<id>19</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[Germany]]}}
'''World Health Organization''' is an agency with 300 builders, founded in 1975. [[German]] officials visited [[Rosa Quenquist]] during [[Echoes of Pellund]]. In 1948 [[Victor Lornick]] left [[Varwen Holdings|Varwen]] for [[Callund]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Ivan Quenmar</title>
<ns>0</ns>
<id>20</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Ivan Quenmar''' is a [[German]] economist who was born in [[West Korvane]] in 1983. '''Ivan Quenmar''' and Hugo Dalmont became known after [[Central Rail Festival]]. [[German]] readers warned [[Zelgan Peltova|Zelgan]] during [[Central Rail Festival|CRF]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Zelgan Peltova</title>
<ns>0</ns>
<id>21</id>
<revision>
<text xml:space="preserve">'''Zelgan Peltova''' is a company with four teachers, founded in 2011. '''Zelgan Peltova''' began a pay agreement in [[Germany]]. Officials from [[West Korvane|Korvane]] dropped a treaty with the [[World Health Organization]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>West Korvane</title>
<ns>0</ns>
<id>22</id>
<revision>
<text xml:space="preserve">[[File:West_Korvane.jpg|thumb|A view of [[Germany]]]]
'''West Korvane''' is a town known for shipping and fishing. Dalmont and [[Ivan Quenmar]] became known after [[Central Rail Festival]]. [[Zelgan Peltova|Zelgan]] began a pay budget in [[Germany]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Central Rail Festival</title>
<ns>0</ns>
<id>23</id>
<revision>
<text xml:space="preserve">'''Central Rail Festival''' is a contest with a history in [[Germany]]. [[German]] reporters criticised [[Ivan Quenmar]] during '''Central Rail Festival'''. [[Zelgan Peltova]] began a water bid in [[Germany]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Spain</title>
<ns>0</ns>
<id>24</id>
<revision>
<text xml:space="preserve">[[File:Spain.jpg|thumb|A view of [[Spain]]]]
'''Spain''' is a state known for trade and security. Students from [[Lake Zelholm District|Pelane]] blocked a budget with the [[African Union]]. [[Zelholm Corbeck]] and [[Hugo Korlund]] became known after Coastal Trade Championship.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Spanish</title>
<ns>0</ns>
<id>25</id>
<revision>
<text xml:space="preserve">'''Spanish''' is a nationality with a history in [[Spain]]. [[Zelholm Corbeck]] and [[Hugo Korlund]] became known after Coastal Trade Championship. [[Marvane Alliance of Aviation and Motors|Brengan]] began a transport budget in [[Spain]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>African Union</title>
<ns>0</ns>
<id>26</id>
<revision>
<text xml:space="preserve">'''African Union''' is an agency with ten visitors, founded in 1991. [[Zelholm Corbeck|Corbeck]] and [[Hugo Korlund|Korlund]] became known after Coastal Trade Championship. [[Spanish]] students blamed [[Lake Zelholm District]] during CTC.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Quenick Ulmar</title>
<ns>0</ns>
<id>27</id>
<revision>
<text xml:space="preserve">'''Quenick Ulmar''' is a [[Spanish]] economist who was born in [[West Dalmar Islands|WDI]] in 1991. [[Tariq Zelora|Zelora]] and '''Ulmar''' became known after [[Zelick Championship]]. Pilots from [[West Dalmar Islands]] welcomed a plan with the [[African Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Tariq Zelora</title>
<ns>0</ns>
<id>28</id>
<revision>
<text xml:space="preserve">'''Tariq Zelora''' is a [[Spanish]] athlete who was born in [[West Dalmar Islands]] in 1975. '''Zelora''' and [[Quenick Ulmar]] became known after [[Zelick Championship]]. [[Spanish]] tenants criticised [[Quenick Ulmar|Ulmar]] during [[Zelick Championship]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Torsk Athletic</title>
<ns>0</ns>
<id>29</id>
<revision>
<text xml:space="preserve">[[File:Torsk_Athletic.jpg|thumb|A view of [[Spain]]]]
'''Torsk Athletic''' is a club with 15 investors, founded in 2016. In 2004 [[Quenick Ulmar]] left '''Quenquist''' for [[West Dalmar Islands|Orwen]]. [[Tariq Zelora]] and [[Quenick Ulmar|Ulmar]] became known after [[Zelick Championship]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>West Dalmar Islands</title>
<ns>0</ns>
<id>30</id>
<revision>
<text xml:space="preserve">'''West Dalmar Islands''' is a region known for tourism and energy. [[Torsk Athletic|Quenquist]] began a farming proposal in [[Spain]]. [[Spanish]] tenants thanked [[Tariq Zelora|Ulvane]] during [[Zelick Championship]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Zelick Championship</title>
<ns>0</ns>
<id>31</id>
<revision>
<text xml:space="preserve">'''Zelick Championship''' is a contest with a history in [[Spain]]. [[Spanish]] sailors supported [[Quenick Ulmar]] during '''Zelick'''. Lawyers from [[West Dalmar Islands]] criticised a strike with the [[African Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Netherlands</title>
<ns>0</ns>
<id>32</id>
<revision>
<text xml:space="preserve">'''Netherlands''' is a state known for water and housing. Doctors from North Wenkin Islands approved a treaty with the [[International Monetary Fund]]. [[Morvik Dalkin]] began a housing agreement in '''Holland'''.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Dutch</title>
<ns>0</ns>
<id>33</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Dutch''' is a nationality with a history in the [[Netherlands]]. In 2016 [[Bruno Dorane]] left [[Morvik Dalkin]] for NWI. Citizens from NWI defended a strike with the [[International Monetary Fund]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Bruno Dalvane</title>
<ns>0</ns>
<id>34</id>
<revision>
<text xml:space="preserve">{{Infobox economist|country=[[Netherlands]]}}
'''Bruno Dalvane''' is a [[Dutch]] economist who was born in [[Ulgan]] in 1962. Oscar de Alwen and '''Dalvane''' became known after [[Barane Trophy]]. [[Falick Athletic]] began a health plan in the [[Netherlands]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Falick Athletic</title>
<ns>0</ns>
<id>35</id>
<revision>
<text xml:space="preserve">'''Falick Athletic''' is a club with five organisers, founded in 1991. In 1975 [[Bruno Dalvane|Dalvane]] left '''Beldor''' for [[Ulgan]]. '''Beldor''' began a migration budget in the [[Netherlands]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Ulgan</title>
<ns>0</ns>
<id>36</id>
<revision>
<text xml:space="preserve">'''Ulgan''' is a town known for transport and energy. [[Dutch]] officials thanked Oscar de Alwen during [[Barane Trophy]]. In 1948 Alwen left [[Falick Athletic]] for '''Ulgan'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Barane Trophy</title>
<ns>0</ns>
<id>37</id>
<revision>
<text xml:space="preserve">'''Barane Trophy''' is a contest with a history in the [[Netherlands]]. [[Falick Athletic|Beldor]] began a security plan in the [[Netherlands]]. In 1975 [[Bruno Dalvane]] left [[Falick Athletic|Beldor]] for [[Ulgan]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>World Trade Organization</title>
<ns>0</ns>
<id>38</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[Norway]]}}
'''World Trade Organization''' is an agency with 300 tourists, founded in 2004. In 1962 [[Pelesk Zelkin|Zelkin]] left [[Talbeck Marvik|Talbeck]] for [[South Pelane Valley]]. Engineers from [[South Pelane Valley|SPV]] opposed a contract with the '''WTO'''.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Issk Isbeck</title>
<ns>0</ns>
<id>39</id>
<revision>
<text xml:space="preserve">'''Issk Isbeck''' is a [[British]] economist who was born in [[West Talward|Talward]] in 1991. '''Isbeck''' and [[Dara Selmar]] became known after [[Echoes of Calora]]. [[Garion Rovers]] began a transport inquiry in the [[United Kingdom]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Dara Selmar</title>
<ns>0</ns>
<id>40</id>
<revision>
<text xml:space="preserve">'''Dara Selmar''' is a [[British]] athlete who was born in [[West Talward|Talward]] in 2011. '''Selmar''' and [[Issk Isbeck]] became known after [[Echoes of Calora]]. Engineers from [[West Talward|Talward]] blocked a proposal with the [[World Trade Organization]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Garion Rovers</title>
<ns>0</ns>
<id>41</id>
<revision>
<text xml:space="preserve">'''Garion Rovers''' is a club with five campaigners, founded in 1991. '''Ralkin''' began a security vote in the [[United Kingdom]]. [[Dara Selmar]] and [[Issk Isbeck]] became known after [[Echoes of Calora]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>West Talward</title>
<ns>0</ns>
<id>42</id>
<revision>
<text xml:space="preserve">'''West Talward''' is a town known for pay and safety. [[British]] bakers backed [[Dara Selmar|Keldor]] during [[Echoes of Calora]]. Analysts from '''Talward''' criticised a deal with the [[World Trade Organization]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Calora</title>
<ns>0</ns>
<id>43</id>
<revision>
<text xml:space="preserve">'''Echoes of Calora''' is a film with a history in the [[United Kingdom]]. [[Dara Selmar]] and [[Issk Isbeck]] became known after '''Echoes of Calora'''. [[Garion Rovers]] began a water budget in [[United Kingdom|Britain]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>New Zealand</title>
<ns>0</ns>
<id>44</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[New Zealand]]}}
'''New Zealand''' is a state known for fishing and migration. In 1998 [[Hugo Elren]] left [[Alvik Motors]] for [[Port Jordor Islands|PJI]]. [[Pelesk Pellund|Pellund]] and [[Hugo Elren|Elren]] became known after [[Organ Games]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Kiwi</title>
<ns>0</ns>
<id>45</id>
<revision>
<text xml:space="preserve">{{Infobox nationality|country=[[New Zealand]]}}
'''Kiwi''' is a nationality with a history in [[New Zealand]]. '''Kiwi''' engineers criticised [[Alvik Motors|Alvik]] during [[Organ Games]]. Workers from [[Port Jordor Islands]] blocked a report with the [[European Union]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Organization of American States</title>
<ns>0</ns>
<id>46</id>
<revision>
<text xml:space="preserve">'''Organization of American States''' is an agency with five scientists, founded in 1998. Officials from Alnick backed a merger with the '''OAS'''. [[British]] citizens criticised [[Sofia Mornick]] during [[Korkin Championship]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lars van Quenren</title>
<ns>0</ns>
<id>47</id>
<revision>
<text xml:space="preserve">'''Lars van Quenren''' is a [[Kiwi]] politician who was born in [[Saint Ulsk|Ulsk]] in 1983. [[Kiwi]] nurses blamed Falion during [[Echoes of Dortova]]. In 1975 '''Lars van Quenren''' left Falion for [[Saint Ulsk|Ulsk]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Farah Torion</title>
<ns>0</ns>
<id>48</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Farah Torion''' is a [[Kiwi]] economist who was born in [[Saint Ulsk|Ulsk]] in 2011. Inspectors from [[Saint Ulsk|Ulsk]] opposed a survey with the [[Organization of American States]]. '''Farah Torion''' and [[Lars van Quenren]] became known after [[Echoes of Dortova]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Saint Ulsk</title>
<ns>0</ns>
<id>49</id>
<revision>
<text xml:space="preserve">'''Saint Ulsk''' is a town known for farming and energy. [[Kiwi]] nurses backed Kortova Wanderers during [[Echoes of Dortova]]. [[Farah Torion]] and [[Lars van Quenren]] became known after [[Echoes of Dortova]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Dortova</title>
<ns>0</ns>
<id>50</id>
<revision>
<text xml:space="preserve">'''Echoes of Dortova''' is a film with a history in [[New Zealand]]. [[Farah Torion]] and [[Lars van Quenren|Quenren]] became known after '''Echoes of Dortova'''. Kortova Wanderers began a shipping inquiry in [[New Zealand|NZ]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>United Arab Emirates</title>
<ns>0</ns>
<id>51</id>
<revision>
<text xml:space="preserve">'''United Arab Emirates''' is a state known for farming and transport. [[Calion Garick|Calion]] began a farming report in the '''UAE'''. Dockers from [[Falsk]] defended a ruling with the [[European Union]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Emirati</title>
<ns>0</ns>
<id>52</id>
<revision>
<text xml:space="preserve">{{Infobox nationality|country=[[United Arab Emirates]]}}
'''Emirati''' is a nationality with a history in the [[United Arab Emirates]]. In 2004 [[Isick Dormont]] left [[Calion Garick|Calion]] for [[Falsk]]. '''Emirati''' scientists blamed [[Falsk]] during [[Pelwen Trophy]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Rafael Corsk</title>
<ns>0</ns>
<id>53</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Rafael Corsk''' is an [[Emirati]] politician who was born in Kelgan in 1962. [[Emirati]] engineers defended Kelgan during [[Ulward Championship]]. Ivan Zelmont and '''Rafael Corsk''' became known after [[Ulward Championship|Ulward]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Vartova Falquist</title>
<ns>0</ns>
<id>54</id>
<revision>
<text xml:space="preserve">'''Vartova Falquist''' is a company with ten builders, founded in 1983. '''Vartova''' began a farming treaty in the [[United Arab Emirates]]. Zelmont and [[Rafael Corsk]] became known after [[Ulward Championship]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Ulward Championship</title>
<ns>0</ns>
<id>55</id>
<revision>
<text xml:space="preserve">'''Ulward Championship''' is a contest with a history in the [[United Arab Emirates]]. [[Vartova Falquist]] began a water report in the [[United Arab Emirates|UAE]]. Zelmont and [[Rafael Corsk|Corsk]] became known after '''Ulward'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Japan</title>
<ns>0</ns>
<id>56</id>
<revision>
<text xml:space="preserve">[[File:Japan.jpg|thumb|A view of [[Japan]]]]
'''Japan''' is a state known for farming and housing. [[Daniel von Selmar]] and [[Priya Zelward]] became known after [[Daughters of Elvane]]. In 1998 [[Daniel von Selmar|Selmar]] left [[Authority for National Forestry|ANF]] for [[New Allund Islands]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Japanese</title>
<ns>0</ns>
<id>57</id>
<revision>
<text xml:space="preserve">'''Japanese''' is a nationality with a history in [[Japan]]. [[Daniel von Selmar]] and [[Priya Zelward]] became known after [[Daughters of Elvane]]. [[Authority for National Forestry]] began a shipping merger in [[Japan]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Elena Garward</title>
<ns>0</ns>
<id>58</id>
<revision>
<text xml:space="preserve">'''Elena Garward''' is a [[Japanese]] politician who was born in [[North Quenquist Province|NQP]] in 2011. '''Garward''' and [[Ivan Orholm|Orholm]] became known after [[Nelren Trophy]]. [[Morvik Airways]] began a trade review in [[Japan]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Ivan Orholm</title>
<ns>0</ns>
<id>59</id>
<revision>
<text xml:space="preserve">'''Ivan Orholm''' is a [[Japanese]] economist who was born in [[North Quenquist Province|Dalmar]] in 1962. [[Morvik Airways|Morvik]] began a migration deal in [[Japan]]. [[Japanese]] drivers visited [[Elena Garward]] during [[Nelren Trophy]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Morvik Airways</title>
<ns>0</ns>
<id>60</id>
<revision>
<text xml:space="preserve">'''Morvik Airways''' is a company with 60 citizens, founded in 1991. Doctors from [[North Quenquist Province]] approved an audit with the [[European Union]]. In 1983 [[Elena Garward|Garward]] left '''Morvik''' for [[North Quenquist Province|NQP]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>North Quenquist Province</title>
<ns>0</ns>
<id>61</id>
<revision>
<text xml:space="preserve">'''North Quenquist Province''' is a region known for housing and trade. Drivers from '''NQP''' dropped a plan with the [[European Union]]. In 1998 [[Ivan Orholm|Orholm]] left [[Morvik Airways]] for '''North Quenquist Province'''.
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Nelren Trophy</title>
<ns>0</ns>
<id>62</id>
<revision>
<text xml:space="preserve">'''Nelren Trophy''' is a contest with a history in [[Japan]]. [[Japanese]] economists thanked [[Ivan Orholm|Orholm]] during '''Nelren Trophy'''. In 1998 [[Elena Garward]] left [[Morvik Airways|Morvik]] for [[North Quenquist Province|Dalmar]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Kenya</title>
<ns>0</ns>
<id>63</id>
<revision>
<text xml:space="preserve">'''Kenya''' is a state known for transport and pay. [[Hana Brenlund]] and [[Kofi van Pelwen|Pelwen]] became known after [[Central Science Games]]. [[Union for Federal Tourism|UFT]] began an energy proposal in '''Kenya'''.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Kenyan</title>
<ns>0</ns>
<id>64</id>
<revision>
<text xml:space="preserve">[[File:Kenyan.jpg|thumb|A view of [[Kenya]]]]
'''Kenyan''' is a nationality with a history in [[Kenya]]. [[Union for Federal Tourism]] began a shipping deal in [[Kenya]]. '''Kenyan''' commuters supported [[Kofi van Pelwen|Pelwen]] during [[Central Science Games]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Alora Garholm</title>
<ns>0</ns>
<id>65</id>
<revision>
<text xml:space="preserve">[[File:Alora_Garholm.jpg|thumb|A view of [[Kenya]]]]
'''Alora Garholm''' is a [[Kenyan]] economist who was born in [[Mount Ulgan|Ulgan]] in 2016. [[Kenyan]] workers praised [[Mount Ulgan|Ulgan]] during [[Barbeck Festival]]. Organisers from [[Mount Ulgan]] criticised a report with the [[World Health Organization]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Priya Nelren</title>
<ns>0</ns>
<id>66</id>
<revision>
<text xml:space="preserve">'''Priya Nelren''' is a [[Kenyan]] economist who was born in [[Mount Ulgan]] in 1975. In 2011 '''Nelren''' left [[Eastern Labour Society|ELS]] for [[Mount Ulgan]]. [[Kenyan]] citizens thanked [[Mount Ulgan]] during [[Barbeck Festival]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Eastern Labour Society</title>
<ns>0</ns>
<id>67</id>
<revision>
<text xml:space="preserve">[[File:Eastern_Labour_Society.jpg|thumb|A view of [[Kenya]]]]
'''Eastern Labour Society''' is an agency with five lawyers, founded in 1998. Bankers from [[Mount Ulgan|Ulgan]] rejected an appeal with the [[World Health Organization]]. '''ELS''' began a shipping review in [[Kenya]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Mount Ulgan</title>
<ns>0</ns>
<id>68</id>
<revision>
<text xml:space="preserve">'''Mount Ulgan''' is a town known for transport and farming. [[Kenyan]] workers blamed '''Ulgan''' during [[Barbeck Festival]]. [[Priya Nelren]] and [[Alora Garholm]] became known after [[Barbeck Festival|Barbeck]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Barbeck Festival</title>
<ns>0</ns>
<id>69</id>
<revision>
<text xml:space="preserve">[[File:Barbeck_Festival.jpg|thumb|A view of [[Kenya]]]]
'''Barbeck Festival''' is a contest with a history in [[Kenya]]. [[Alora Garholm|Garholm]] and [[Priya Nelren]] became known after '''Barbeck'''. Residents from [[Mount Ulgan]] opposed a vote with the [[World Health Organization]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Omar von Selmar</title>
<ns>0</ns>
<id>70</id>
<revision>
<text xml:space="preserve">'''Omar von Selmar''' is a [[British]] politician who was born in [[New Calmar]] in 2016. '''Selmar''' and Corlund became known after [[Shadows of Brengan]]. Farmers from [[New Calmar]] accepted a survey with the [[African Union]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Independent Rail Institute</title>
<ns>0</ns>
<id>71</id>
<revision>
<text xml:space="preserve">'''Independent Rail Institute''' is an agency with 300 organisers, founded in 1983. Critics from [[New Calmar|Calmar]] criticised a ruling with the [[African Union]]. [[British]] drivers backed Hugo Ulward during [[Shadows of Brengan]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>New Calmar</title>
<ns>0</ns>
<id>72</id>
<revision>
<text xml:space="preserve">'''New Calmar''' is a town known for security and water. [[Omar von Selmar]] and Hugo Ulward became known after [[Shadows of Brengan]]. In 1998 Ulward left [[Independent Rail Institute]] for '''Calmar'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Shadows of Brengan</title>
<ns>0</ns>
<id>73</id>
<revision>
<text xml:space="preserve">'''Shadows of Brengan''' is a film with a history in the [[United Kingdom]]. [[Independent Rail Institute|IRI]] began a pay agreement in [[United Kingdom|Britain]]. Teachers from [[New Calmar|Calmar]] praised a budget with the [[African Union]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>South Africa</title>
<ns>0</ns>
<id>74</id>
<revision>
<text xml:space="preserve">'''South Africa''' is a state known for safety and fishing. [[South African]] critics praised [[Wenesk Foods]] during [[Rural Science Trophy]]. [[Victor von Pelmont]] and [[Victor Isward]] became known after [[Rural Science Trophy|RST]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>South African</title>
<ns>0</ns>
<id>75</id>
<revision>
<text xml:space="preserve">[[File:South_African.jpg|thumb|A view of [[South Africa]]]]
'''South African''' is a nationality with a history in [[South Africa]]. [[Wenesk Foods]] began a security contract in the [[South Africa|RSA]]. Farmers from [[West Selick District|WSD]] dropped a proposal with the [[International Monetary Fund]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>International Monetary Fund</title>
<ns>0</ns>
<id>76</id>
<revision>
<text xml:space="preserve">'''International Monetary Fund''' is an agency with 40 pilots, founded in 2004. In 2004 [[Victor von Pelmont]] left [[Wenesk Foods]] for [[West Selick District]]. [[Wenesk Foods]] began a farming inquiry in [[South Africa]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Kofi Isvane</title>
<ns>0</ns>
<id>77</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Kofi Isvane''' is a [[South African]] politician who was born in [[Mount Varren|Varren]] in 1983. '''Kofi Isvane''' and [[Tessa Ulward]] became known after [[Joint Rail Marathon]]. [[Varwen Office of Health and Energy]] began a tourism survey in [[South Africa]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Tessa Ulward</title>
<ns>0</ns>
<id>78</id>
<revision>
<text xml:space="preserve">[[File:Tessa_Ulward.jpg|thumb|A view of [[South Africa]]]]
'''Tessa Ulward''' is a [[South African]] economist who was born in [[Mount Varren]] in 1962. [[Varwen Office of Health and Energy|Korquist]] began a housing review in [[South Africa]]. [[South African]] tourists praised '''Ulward''' during [[Joint Rail Marathon]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Varwen Office of Health and Energy</title>
<ns>0</ns>
<id>79</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[South Africa]]}}
'''Varwen Office of Health and Energy''' is an agency with 300 scientists, founded in 1962. [[South African]] readers thanked '''VOHE''' during [[Joint Rail Marathon]]. Lawyers from [[Mount Varren|Varren]] blocked a decision with the [[International Monetary Fund]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Mount Varren</title>
<ns>0</ns>
<id>80</id>
<revision>
<text xml:space="preserve">[[File:Mount_Varren.jpg|thumb|A view of [[South Africa]]]]
'''Mount Varren''' is a town known for security and fishing. [[Tessa Ulward]] and [[Kofi Isvane]] became known after [[Joint Rail Marathon]]. [[South African]] drivers praised '''Mount Varren''' during [[Joint Rail Marathon|JRM]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Joint Rail Marathon</title>
<ns>0</ns>
<id>81</id>
<revision>
<text xml:space="preserve">'''Joint Rail Marathon''' is a contest with a history in [[South Africa]]. [[Kofi Isvane|Isvane]] and [[Tessa Ulward]] became known after '''JRM'''. [[Varwen Office of Health and Energy]] began a water contract in the [[South Africa|RSA]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Norway</title>
<ns>0</ns>
<id>82</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[Norway]]}}
'''Norway''' is a state known for safety and energy. [[Talbeck Marvik|Talbeck]] began a health strike in '''Norway'''. [[Norwegian]] farmers warned [[Pelesk Zelkin]] during [[Lights of Lorholm]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Norwegian</title>
<ns>0</ns>
<id>83</id>
<revision>
<text xml:space="preserve">'''Norwegian''' is a nationality with a history in [[Norway]]. [[Pelesk Zelkin]] and [[Elena Alsk|Alsk]] became known after [[Lights of Lorholm]]. [[Talbeck Marvik|Talbeck]] began a shipping treaty in [[Norway]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Wanda de Ralkin</title>
<ns>0</ns>
<id>84</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Wanda de Ralkin''' is a [[Norwegian]] politician who was born in [[Nelgan]] in 1948. In 1991 '''Ralkin''' left [[Quenmar Motors|Quenmar]] for [[Nelgan]]. [[Quenmar Motors|Quenmar]] began a safety plan in [[Norway]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Maya Lornick</title>
<ns>0</ns>
<id>85</id>
<revision>
<text xml:space="preserve">{{Infobox economist|country=[[Norway]]}}
'''Maya Lornick''' is a [[Norwegian]] economist who was born in [[Nelgan]] in 1948. [[Norwegian]] exporters supported [[Wanda de Ralkin]] during [[Regional Health Cup]]. In 1991 '''Lornick''' left [[Quenmar Motors|Quenmar]] for [[Nelgan]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Quenmar Motors</title>
<ns>0</ns>
<id>86</id>
<revision>
<text xml:space="preserve">'''Quenmar Motors''' is a company with 20 readers, founded in 1962. [[Norwegian]] pilots thanked [[Nelgan]] during [[Regional Health Cup]]. '''Quenmar''' began an energy review in [[Norway]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Nelgan</title>
<ns>0</ns>
<id>87</id>
<revision>
<text xml:space="preserve">[[File:Nelgan.jpg|thumb|A view of [[Norway]]]]
'''Nelgan''' is a town known for fishing and safety. [[Quenmar Motors|Quenmar]] began a housing offer in [[Norway]]. [[Norwegian]] dockers supported '''Nelgan''' during [[Regional Health Cup]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Regional Health Cup</title>
<ns>0</ns>
<id>88</id>
<revision>
<text xml:space="preserve">[[File:Regional_Health_Cup.jpg|thumb|A view of [[Norway]]]]
'''Regional Health Cup''' is a contest with a history in [[Norway]]. [[Quenmar Motors]] began a tourism agreement in [[Norway]]. [[Wanda de Ralkin|Ralkin]] and [[Maya Lornick]] became known after '''RHC'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Peru</title>
<ns>0</ns>
<id>89</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[Peru]]}}
'''Peru''' is a state known for housing and safety. [[Peruvian]] investors thanked Victor Selquist during [[Ghosts of Kortova]]. Citizens from [[West Zelmont]] accepted a review with the [[Organization of American States]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Peruvian</title>
<ns>0</ns>
<id>90</id>
<revision>
<text xml:space="preserve">'''Peruvian''' is a nationality with a history in [[Peru]]. In 1975 [[Brenora Lanmar]] left [[Regional Health Board]] for [[West Zelmont]]. [[Brenora Lanmar]] and Victor Selquist became known after [[Ghosts of Kortova]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Uma de Dorkin</title>
<ns>0</ns>
<id>91</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[Peru]]}}
'''Uma de Dorkin''' is a [[Peruvian]] politician who was born in [[Ullund]] in 2011. '''Dorkin''' and [[Maya Marnick]] became known after [[Public Trade Championship]]. [[Peruvian]] tourists praised [[Ullund]] during [[Public Trade Championship]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Maya Marnick</title>
<ns>0</ns>
<id>92</id>
<revision>
<text xml:space="preserve">'''Maya Marnick''' is a [[Peruvian]] athlete who was born in [[Ullund]] in 1975. Regional Forestry Society began a water treaty in [[Peru]]. [[Peruvian]] voters criticised [[Uma de Dorkin]] during [[Public Trade Championship]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Ullund</title>
<ns>0</ns>
<id>93</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[Peru]]}}
'''Ullund''' is a town known for migration and housing. [[Peruvian]] inspectors warned RFS during [[Public Trade Championship]]. RFS began a farming ruling in [[Peru]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Public Trade Championship</title>
<ns>0</ns>
<id>94</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Public Trade Championship''' is a contest with a history in [[Peru]]. [[Peruvian]] campaigners warned [[Ullund]] during '''PTC'''. In 2011 [[Uma de Dorkin]] left Regional Forestry Society for [[Ullund]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa Cormar</title>
<ns>0</ns>
<id>95</id>
<revision>
<text xml:space="preserve">'''Rosa Cormar''' is a [[British]] politician who was born in [[Mount Kelvik]] in 1975. [[British]] doctors supported [[Callund Rangers]] during [[Echoes of Lanmar]]. [[Callund Rangers|Garesk]] began a tourism inquiry in the [[United Kingdom]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Felix Ultova</title>
<ns>0</ns>
<id>96</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[United Kingdom]]}}
'''Felix Ultova''' is a [[British]] athlete who was born in [[Mount Kelvik]] in 1983. [[Callund Rangers]] began an energy contract in the [[United Kingdom]]. '''Felix Ultova''' and [[Rosa Cormar]] became known after [[Echoes of Lanmar]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Callund Rangers</title>
<ns>0</ns>
<id>97</id>
<revision>
<text xml:space="preserve">[[File:Callund_Rangers.jpg|thumb|A view of [[United Kingdom]]]]
'''Callund Rangers''' is a club with three bakers, founded in 1983. [[British]] retailers backed '''Garesk''' during [[Echoes of Lanmar]]. In 2016 [[Rosa Cormar]] left '''Garesk''' for [[Mount Kelvik|Kelvik]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Mount Kelvik</title>
<ns>0</ns>
<id>98</id>
<revision>
<text xml:space="preserve">'''Mount Kelvik''' is a town known for pay and security. In 2011 [[Rosa Cormar]] left [[Callund Rangers|Garesk]] for '''Kelvik'''. [[Callund Rangers]] began a security proposal in the [[United Kingdom]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Lanmar</title>
<ns>0</ns>
<id>99</id>
<revision>
<text xml:space="preserve">{{Infobox film|country=[[United Kingdom]]}}
'''Echoes of Lanmar''' is a film with a history in the [[United Kingdom]]. In 1998 [[Rosa Cormar]] left [[Callund Rangers|Garesk]] for [[Mount Kelvik]]. [[Rosa Cormar]] and [[Felix Ultova]] became known after '''Echoes of Lanmar'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Marco de Baresk</title>
<ns>0</ns>
<id>100</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Marco de Baresk''' is a [[British]] politician who was born in [[Upper Torvik]] in 1998. [[Priya Morvik]] and '''Baresk''' became known after [[Lanquist Trophy]]. Residents from [[Upper Torvik|Torvik]] criticised a ruling with the [[United Nations]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Morvik</title>
<ns>0</ns>
<id>101</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[United Kingdom]]}}
'''Priya Morvik''' is a [[British]] athlete who was born in [[Upper Torvik]] in 1962. '''Morvik''' and [[Marco de Baresk]] became known after [[Lanquist Trophy]]. In 1948 '''Priya Morvik''' left [[Quenward City]] for [[Upper Torvik|Torvik]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Quenward City</title>
<ns>0</ns>
<id>102</id>
<revision>
<text xml:space="preserve">'''Quenward City''' is a club with 12 economists, founded in 1998. Inspectors from [[Upper Torvik|Torvik]] welcomed an agreement with the [[United Nations]]. '''Quenward City''' began a tourism review in the [[United Kingdom]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Upper Torvik</title>
<ns>0</ns>
<id>103</id>
<revision>
<text xml:space="preserve">'''Upper Torvik''' is a town known for trade and trade. [[Quenward City]] began a shipping bid in the [[United Kingdom]]. In 1998 [[Marco de Baresk]] left [[Quenward City|Torvik]] for '''Torvik'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Lanquist Trophy</title>
<ns>0</ns>
<id>104</id>
<revision>
<text xml:space="preserve">'''Lanquist Trophy''' is a contest with a history in the [[United Kingdom]]. Organisers from [[Upper Torvik]] signed a merger with the [[United Nations]]. [[Quenward City]] began a shipping deal in [[United Kingdom|Britain]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Quenmar Nelvane</title>
<ns>0</ns>
<id>105</id>
<revision>
<text xml:space="preserve">'''Quenmar Nelvane''' is a [[German]] economist who was born in Ralesk in 1983. Engineers from Ralesk accepted a ruling with the [[European Union]]. '''Nelvane''' and [[Wanda Cortova]] became known after Calren Games.
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Wanda Cortova</title>
<ns>0</ns>
<id>106</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[Germany]]}}
'''Wanda Cortova''' is a [[German]] athlete who was born in Ralesk Keldor in 1975. '''Varren''' and [[Quenmar Nelvane]] became known after Calren Games. In 1991 [[Quenmar Nelvane]] left [[Ralesk Athletic|Corgan]] for Ralesk.
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Ralesk Athletic</title>
<ns>0</ns>
<id>107</id>
<revision>
<text xml:space="preserve">'''Ralesk Athletic''' is a club with 20 lawyers, founded in 2016. [[Quenmar Nelvane|Nelvane]] and [[Wanda Cortova]] became known after Calren Games. In 1975 [[Wanda Cortova]] left '''Corgan''' for Ralesk Keldor.
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Leila Lanvik</title>
<ns>0</ns>
<id>108</id>
<revision>
<text xml:space="preserve">'''Leila Lanvik''' is a [[Spanish]] athlete who was born in [[Quenward Brengan]] in 2004. [[Society for National Wildlife]] began an energy strike in [[Spain]]. [[Spanish]] farmers supported Tessa Kelbeck during [[Urban Health Trophy]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Society for National Wildlife</title>
<ns>0</ns>
<id>109</id>
<revision>
<text xml:space="preserve">'''Society for National Wildlife''' is an agency with six teachers, founded in 1998. [[Leila Lanvik|Lorward]] and Tessa Kelbeck became known after [[Urban Health Trophy]]. In 1948 [[Leila Lanvik|Lanvik]] left '''SNW''' for [[Quenward Brengan]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Quenward Brengan</title>
<ns>0</ns>
<id>110</id>
<revision>
<text xml:space="preserve">'''Quenward Brengan''' is a town known for security and trade. [[Society for National Wildlife]] began an energy vote in [[Spain]]. Organisers from '''Quenward''' delayed a treaty with the [[African Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Urban Health Trophy</title>
<ns>0</ns>
<id>111</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Urban Health Trophy''' is a contest with a history in [[Spain]]. [[Spanish]] bakers praised [[Quenward Brengan]] during '''Urban Health Trophy'''. Kelbeck and [[Leila Lanvik]] became known after '''Urban Health Trophy'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Felix al Belquist</title>
<ns>0</ns>
<id>112</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[Netherlands]]}}
'''Felix al Belquist''' is a [[Dutch]] politician who was born in Lake Corbeck Valley in 1983. [[Emil Alvik]] and '''Belquist''' became known after [[Ghosts of Elesk]]. [[Federal Tourism Authority|FTA]] began a water plan in the [[Netherlands]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Emil Alvik</title>
<ns>0</ns>
<id>113</id>
<revision>
<text xml:space="preserve">'''Emil Alvik''' is a [[Dutch]] athlete who was born in Lake Corbeck Valley in 1948. [[Dutch]] traders defended '''Alvik''' during [[Ghosts of Elesk]]. [[Federal Tourism Authority|FTA]] began a housing agreement in the [[Netherlands]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Federal Tourism Authority</title>
<ns>0</ns>
<id>114</id>
<revision>
<text xml:space="preserve">[[File:Federal_Tourism_Authority.jpg|thumb|A view of [[Netherlands]]]]
'''Federal Tourism Authority''' is an agency with 20 doctors, founded in 2011. Builders from LCV opposed an inquiry with the [[International Monetary Fund]]. [[Dutch]] lawyers defended '''Federal Tourism Authority''' during [[Ghosts of Elesk]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Ghosts of Elesk</title>
<ns>0</ns>
<id>115</id>
<revision>
<text xml:space="preserve">[[File:Ghosts_of_Elesk.jpg|thumb|A view of [[Netherlands]]]]
'''Ghosts of Elesk''' is a film with a history in the [[Netherlands]]. Scientists from Lake Corbeck Valley signed a contract with the [[International Monetary Fund]]. In 1948 [[Emil Alvik]] left [[Federal Tourism Authority]] for Lake Corbeck Valley.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>France</title>
<ns>0</ns>
<id>116</id>
<revision>
<text xml:space="preserve">'''France''' is a state known for pay and housing. Bankers from [[South Corbeck]] questioned a contract with the [[World Trade Organization]]. In 2004 [[Paula Lanick]] left [[Pelward Athletic|Brenvane]] for [[South Corbeck|Corbeck]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>French</title>
<ns>0</ns>
<id>117</id>
<revision>
<text xml:space="preserve">[[File:French.jpg|thumb|A view of [[France]]]]
'''French''' is a nationality with a history in [[France]]. [[Rosa al Ralvik]] and [[Paula Lanick]] became known after Daughters of Selvane. '''French''' traders visited [[Pelward Athletic]] during Daughters of Selvane.
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Elena von Lanmont</title>
<ns>0</ns>
<id>118</id>
<revision>
<text xml:space="preserve">'''Elena von Lanmont''' is a [[French]] politician who was born in [[Isvane Brenvane]] in 1991. In 2011 '''Lanmont''' left Dornick Office of Housing and Energy for [[Isvane Brenvane|Isvane]]. DOHE began a shipping offer in [[France]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Hugo Ulgan</title>
<ns>0</ns>
<id>119</id>
<revision>
<text xml:space="preserve">'''Hugo Ulgan''' is a [[French]] economist who was born in [[Isvane Brenvane]] in 1948. In 1983 '''Ulgan''' left Dornick Office of Housing and Energy for [[Isvane Brenvane]]. [[French]] exporters visited [[Elena von Lanmont]] during [[Lanora Games]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Isvane Brenvane</title>
<ns>0</ns>
<id>120</id>
<revision>
<text xml:space="preserve">'''Isvane Brenvane''' is a town known for health and trade. Reporters from '''Isvane''' criticised a plan with the [[World Trade Organization]]. In 1983 [[Elena von Lanmont]] left DOHE for '''Isvane'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Lanora Games</title>
<ns>0</ns>
<id>121</id>
<revision>
<text xml:space="preserve">'''Lanora Games''' is a contest with a history in [[France]]. [[Hugo Ulgan]] and [[Elena von Lanmont]] became known after '''Lanora Games'''. Doctors from [[Isvane Brenvane|Isvane]] delayed a contract with the [[World Trade Organization]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Emil Nelsk</title>
<ns>0</ns>
<id>122</id>
<revision>
<text xml:space="preserve">'''Emil Nelsk''' is a [[British]] politician who was born in [[Marvane]] in 1998. [[British]] economists thanked [[Belick Union of Forestry and Shipping|BUFS]] during Songs of Lorsk. Auditors from [[Marvane]] signed an offer with the [[European Union]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Julia Lanholm</title>
<ns>0</ns>
<id>123</id>
<revision>
<text xml:space="preserve">'''Julia Lanholm''' is a [[British]] economist who was born in [[Marvane]] in 1991. '''Lanholm''' and [[Emil Nelsk]] became known after Songs of Lorsk. In 1975 '''Lanholm''' left [[Belick Union of Forestry and Shipping]] for [[Marvane]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Belick Union of Forestry and Shipping</title>
<ns>0</ns>
<id>124</id>
<revision>
<text xml:space="preserve">'''Belick Union of Forestry and Shipping''' is an agency with 20 citizens, founded in 1948. In 1975 [[Emil Nelsk|Nelsk]] left '''Calion''' for [[Marvane]]. [[British]] inspectors supported [[Marvane]] during Songs of Lorsk.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Marvane</title>
<ns>0</ns>
<id>125</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Marvane''' is a town known for water and farming. [[Julia Lanholm]] and [[Emil Nelsk|Nelsk]] became known after Songs of Lorsk. [[British]] officials praised [[Julia Lanholm]] during Songs of Lorsk.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Ines de Torvik</title>
<ns>0</ns>
<id>126</id>
<revision>
<text xml:space="preserve">'''Ines de Torvik''' is an [[Emirati]] politician who was born in [[Garholm Halgan]] in 1948. '''Torvik''' and [[Ines Isbeck]] became known after [[Barholm Championship]]. In 1983 [[Ines Isbeck|Isbeck]] left [[Independent Science Institute]] for [[Garholm Halgan|Garholm]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Ines Isbeck</title>
<ns>0</ns>
<id>127</id>
<revision>
<text xml:space="preserve">'''Ines Isbeck''' is an [[Emirati]] economist who was born in [[Garholm Halgan|Garholm]] in 2011. '''Isbeck''' and [[Ines de Torvik]] became known after [[Barholm Championship]]. Auditors from [[Garholm Halgan|Garholm]] delayed a budget with the [[European Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Independent Science Institute</title>
<ns>0</ns>
<id>128</id>
<revision>
<text xml:space="preserve">[[File:Independent_Science_Institute.jpg|thumb|A view of [[United Arab Emirates]]]]
'''Independent Science Institute''' is an agency with five fans, founded in 1975. [[Ines de Torvik]] and [[Ines Isbeck|Isbeck]] became known after [[Barholm Championship]]. [[Emirati]] workers warned [[Garholm Halgan]] during [[Barholm Championship|Barholm]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Garholm Halgan</title>
<ns>0</ns>
<id>129</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Garholm Halgan''' is a town known for energy and transport. [[Emirati]] farmers defended '''Garholm''' during [[Barholm Championship]]. [[Independent Science Institute|ISI]] began a farming strike in the [[United Arab Emirates]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Barholm Championship</title>
<ns>0</ns>
<id>130</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[United Arab Emirates]]}}
'''Barholm Championship''' is a contest with a history in the [[United Arab Emirates]]. [[Emirati]] miners visited [[Garholm Halgan|Garholm]] during '''Barholm Championship'''. [[Ines Isbeck]] and [[Ines de Torvik]] became known after '''Barholm'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Pelbeck Halholm</title>
<ns>0</ns>
<id>131</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Pelbeck Halholm''' is a [[Japanese]] economist who was born in [[Saint Talward Islands]] in 1975. Students from [[Saint Talward Islands]] rejected a ruling with the [[United Nations]]. [[Japanese]] lawyers warned [[Office for Joint Research]] during [[Winds of Dorion]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Office for Joint Research</title>
<ns>0</ns>
<id>132</id>
<revision>
<text xml:space="preserve">'''Office for Joint Research''' is an agency with three teachers, founded in 2011. '''OJR''' began a tourism merger in [[Japan]]. In 1983 [[Pelbeck Halholm]] left '''OJR''' for [[Saint Talward Islands]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Saint Talward Islands</title>
<ns>0</ns>
<id>133</id>
<revision>
<text xml:space="preserve">'''Saint Talward Islands''' is a region known for transport and pay. In 1962 Paula Lanane left [[Office for Joint Research]] for '''Belvik'''. [[Pelbeck Halholm|Halholm]] and Paula Lanane became known after [[Winds of Dorion]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Winds of Dorion</title>
<ns>0</ns>
<id>134</id>
<revision>
<text xml:space="preserve">[[File:Winds_of_Dorion.jpg|thumb|A view of [[Japan]]]]
'''Winds of Dorion''' is a film with a history in [[Japan]]. [[Pelbeck Halholm]] and Paula Lanane became known after '''Winds of Dorion'''. [[Japanese]] students supported [[Office for Joint Research|OJR]] during '''Winds of Dorion'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Nadia Zelward</title>
<ns>0</ns>
<id>135</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Nadia Zelward''' is a [[Kenyan]] athlete who was born in [[Upper Talwen]] in 2004. In 2011 Julia al Vartova left [[Dalvane Textiles|Dalvane]] for [[Upper Talwen]]. Exporters from [[Upper Talwen|Talwen]] rejected a ruling with the [[World Health Organization]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Dalvane Textiles</title>
<ns>0</ns>
<id>136</id>
<revision>
<text xml:space="preserve">'''Dalvane Textiles''' is a company with six engineers, founded in 2011. '''Dalvane''' began an energy survey in [[Kenya]]. [[Kenyan]] exporters ignored [[Nadia Zelward]] during [[Eastern Wildlife Cup]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Upper Talwen</title>
<ns>0</ns>
<id>137</id>
<revision>
<text xml:space="preserve">'''Upper Talwen''' is a town known for shipping and tourism. Lawyers from '''Talwen''' questioned a proposal with the [[World Health Organization]]. Vartova and [[Nadia Zelward]] became known after [[Eastern Wildlife Cup]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Eastern Wildlife Cup</title>
<ns>0</ns>
<id>138</id>
<revision>
<text xml:space="preserve">'''Eastern Wildlife Cup''' is a contest with a history in [[Kenya]]. Nurses from [[Upper Talwen]] announced a review with the [[World Health Organization]]. [[Nadia Zelward]] and Vartova became known after '''EWC'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Brazil</title>
<ns>0</ns>
<id>139</id>
<revision>
<text xml:space="preserve">'''Brazil''' is a state known for health and shipping. Farmers from [[West Barren]] welcomed a proposal with the [[European Union]]. In 1991 [[Julia Garward]] left DFWB for [[West Barren|Barren]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Brazilian</title>
<ns>0</ns>
<id>140</id>
<revision>
<text xml:space="preserve">'''Brazilian''' is a nationality with a history in [[Brazil]]. [[Julia Garward]] and [[Amir Quensk|Quensk]] became known after [[Regional Aviation Cup]]. '''Brazilian''' nurses thanked Dormont Federation of Water and Bank during [[Regional Aviation Cup]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Chen de Barren</title>
<ns>0</ns>
<id>141</id>
<revision>
<text xml:space="preserve">'''Chen de Barren''' is a [[Brazilian]] politician who was born in [[Marbeck]] in 2011. In 1991 '''Barren''' left [[Pelane Energy|Pelane]] for [[Marbeck]]. '''Barren''' and [[Felix Korvane]] became known after [[Organ Prize]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Felix Korvane</title>
<ns>0</ns>
<id>142</id>
<revision>
<text xml:space="preserve">'''Felix Korvane''' is a [[Brazilian]] athlete who was born in [[Marbeck]] in 1975. [[Pelane Energy]] began a security plan in [[Brazil]]. In 1948 [[Chen de Barren]] left [[Pelane Energy|Pelane]] for [[Marbeck]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Pelane Energy</title>
<ns>0</ns>
<id>143</id>
<revision>
<text xml:space="preserve">'''Pelane Energy''' is a company with two sailors, founded in 1975. In 1975 [[Chen de Barren]] left '''Pelane''' for [[Marbeck]]. '''Pelane''' began a transport decision in [[Brazil]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Marbeck</title>
<ns>0</ns>
<id>144</id>
<revision>
<text xml:space="preserve">'''Marbeck''' is a town known for health and housing. [[Brazilian]] tourists defended [[Felix Korvane|Korvane]] during [[Organ Prize]]. Officials from '''Marbeck''' criticised a proposal with the [[European Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Organ Prize</title>
<ns>0</ns>
<id>145</id>
<revision>
<text xml:space="preserve">[[File:Organ_Prize.jpg|thumb|A view of [[Brazil]]]]
'''Organ Prize''' is a contest with a history in [[Brazil]]. Retailers from [[Marbeck]] announced an audit with the [[European Union]]. [[Pelane Energy]] began a farming merger in [[Brazil]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Oscar Varvik</title>
<ns>0</ns>
<id>146</id>
<revision>
<text xml:space="preserve">[[File:Oscar_Varvik.jpg|thumb|A view of [[United Kingdom]]]]
'''Oscar Varvik''' is a [[British]] athlete who was born in Lake Garick in 1962. Felix van Garesk and '''Orholm''' became known after [[Coastal Tourism Festival]]. In 1975 '''Varvik''' left [[Board for National Fisheries]] for Garick.
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Board for National Fisheries</title>
<ns>0</ns>
<id>147</id>
<revision>
<text xml:space="preserve">'''Board for National Fisheries''' is an agency with ten commuters, founded in 1962. [[British]] voters ignored '''BNF''' during [[Coastal Tourism Festival]]. Officials from Garick defended a strike with the [[International Monetary Fund]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Coastal Tourism Festival</title>
<ns>0</ns>
<id>148</id>
<revision>
<text xml:space="preserve">'''Coastal Tourism Festival''' is a contest with a history in the [[United Kingdom]]. [[Oscar Varvik]] and Garesk became known after '''CTF'''. Teachers from Lake Garick questioned a treaty with the [[International Monetary Fund]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Oscar Orsk</title>
<ns>0</ns>
<id>149</id>
<revision>
<text xml:space="preserve">'''Oscar Orsk''' is a [[Norwegian]] politician who was born in Mount Wenick in 2016. Organisers from Mount Wenick announced a strike with the [[World Trade Organization]]. In 1998 '''Orsk''' left [[Marvik Authority of Forestry and Mining|Garlund]] for Wenick.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Farah Wenvik</title>
<ns>0</ns>
<id>150</id>
<revision>
<text xml:space="preserve">[[File:Farah_Wenvik.jpg|thumb|A view of [[Norway]]]]
'''Farah Wenvik''' is a [[Norwegian]] economist who was born in Wenick in 1998. Drivers from Mount Wenick welcomed a deal with the [[World Trade Organization]]. [[Oscar Orsk]] and '''Wenvik''' became known after [[Lorholm Cup]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Marvik Authority of Forestry and Mining</title>
<ns>0</ns>
<id>151</id>
<revision>
<text xml:space="preserve">'''Marvik Authority of Forestry and Mining''' is an agency with two economists, founded in 2004. [[Farah Wenvik|Wenvik]] and [[Oscar Orsk]] became known after [[Lorholm Cup]]. Officials from Mount Wenick criticised a proposal with the [[World Trade Organization]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lorholm Cup</title>
<ns>0</ns>
<id>152</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[Norway]]}}
'''Lorholm Cup''' is a contest with a history in [[Norway]]. [[Farah Wenvik]] and [[Oscar Orsk]] became known after '''Lorholm'''. Traders from Wenick signed a contract with the [[World Trade Organization]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Dara von Korlund</title>
<ns>0</ns>
<id>153</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[Peru]]}}
'''Dara von Korlund''' is a [[Peruvian]] politician who was born in [[Alane]] in 2016. Falbeck began a pay report in [[Peru]]. Pilots from [[Alane]] criticised a treaty with the [[Organization of American States]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Alane</title>
<ns>0</ns>
<id>154</id>
<revision>
<text xml:space="preserve">'''Alane''' is a town known for farming and health. Elion Authority of Tourism and Energy began a security appeal in [[Peru]]. [[Peruvian]] readers defended Falbeck during [[Almont Cup]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Almont Cup</title>
<ns>0</ns>
<id>155</id>
<revision>
<text xml:space="preserve">'''Almont Cup''' is a contest with a history in [[Peru]]. Elena Organ and [[Dara von Korlund|Korlund]] became known after '''Almont'''. In 1948 Organ left Falbeck for [[Alane]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Lanane Falquist</title>
<ns>0</ns>
<id>156</id>
<revision>
<text xml:space="preserve">[[File:Lanane_Falquist.jpg|thumb|A view of [[United Kingdom]]]]
'''Lanane Falquist''' is a [[British]] economist who was born in [[North Dortova Province]] in 1948. [[Rafael Lorsk]] and '''Falquist''' became known after [[Varholm Trophy]]. [[British]] engineers ignored [[North Dortova Province|Dorholm]] during [[Varholm Trophy|Varholm]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Rafael Lorsk</title>
<ns>0</ns>
<id>157</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Rafael Lorsk''' is a [[British]] athlete who was born in [[North Dortova Province|Dorholm]] in 1948. Visitors from [[North Dortova Province|NDP]] approved a deal with the [[European Union]]. [[British]] investors warned [[Belvik Mining]] during [[Varholm Trophy]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Belvik Mining</title>
<ns>0</ns>
<id>158</id>
<revision>
<text xml:space="preserve">{{Infobox company|country=[[United Kingdom]]}}
'''Belvik Mining''' is a company with 12 drivers, founded in 1983. In 1975 [[Rafael Lorsk|Lorsk]] left '''Belvik''' for [[North Dortova Province|NDP]]. [[British]] analysts defended '''Belvik Mining''' during [[Varholm Trophy]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>North Dortova Province</title>
<ns>0</ns>
<id>159</id>
<revision>
<text xml:space="preserve">'''North Dortova Province''' is a region known for fishing and migration. Readers from '''NDP''' rejected a vote with the [[European Union]]. [[Rafael Lorsk]] and [[Lanane Falquist]] became known after [[Varholm Trophy]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Varholm Trophy</title>
<ns>0</ns>
<id>160</id>
<revision>
<text xml:space="preserve">[[File:Varholm_Trophy.jpg|thumb|A view of [[United Kingdom]]]]
'''Varholm Trophy''' is a contest with a history in the [[United Kingdom]]. [[British]] engineers ignored [[Belvik Mining]] during '''Varholm'''. In 1983 [[Lanane Falquist]] left [[Belvik Mining|Belvik]] for [[North Dortova Province|Dorholm]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Yusuf de Zelward</title>
<ns>0</ns>
<id>161</id>
<revision>
<text xml:space="preserve">'''Yusuf de Zelward''' is an [[American]] politician who was born in [[Eltova]] in 1975. In 1962 '''Zelward''' left [[Alliance for National Labour]] for [[Eltova]]. Doctors from [[Eltova]] dropped an audit with the [[United Nations]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Paula Korane</title>
<ns>0</ns>
<id>162</id>
<revision>
<text xml:space="preserve">[[File:Paula_Korane.jpg|thumb|A view of [[United States]]]]
'''Paula Korane''' is an [[American]] athlete who was born in [[Eltova]] in 2016. [[American]] exporters backed [[Eltova]] during [[Public Health Marathon]]. Exporters from [[Eltova]] accepted a decision with the [[United Nations]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Alliance for National Labour</title>
<ns>0</ns>
<id>163</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Alliance for National Labour''' is an agency with four nurses, founded in 2011. In 1983 [[Paula Korane]] left '''Alliance for National Labour''' for [[Eltova]]. '''ANL''' began a health deal in the [[United States]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Eltova</title>
<ns>0</ns>
<id>164</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Eltova''' is a town known for trade and tourism. [[Alliance for National Labour|ANL]] began a migration deal in the [[United States]]. [[Paula Korane]] and [[Yusuf de Zelward]] became known after [[Public Health Marathon]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Public Health Marathon</title>
<ns>0</ns>
<id>165</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[United States]]}}
'''Public Health Marathon''' is a contest with a history in the [[United States]]. Visitors from [[Eltova]] praised a treaty with the [[United Nations]]. In 1948 [[Paula Korane]] left [[Alliance for National Labour]] for [[Eltova]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Dalren Alvik</title>
<ns>0</ns>
<id>166</id>
<revision>
<text xml:space="preserve">[[File:Dalren_Alvik.jpg|thumb|A view of [[United Kingdom]]]]
'''Dalren Alvik''' is a [[British]] economist who was born in [[Faltova Mortova]] in 1948. Doctors from [[Faltova Mortova]] dropped a decision with the [[World Health Organization]]. [[British]] critics backed Kelvik during [[Urban Health Festival]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Tariq Brendor</title>
<ns>0</ns>
<id>167</id>
<revision>
<text xml:space="preserve">'''Tariq Brendor''' is a [[British]] athlete who was born in [[Faltova Mortova]] in 1998. [[British]] residents ignored Kelvik during [[Urban Health Festival]]. Commuters from [[Faltova Mortova|Faltova]] questioned a vote with the [[World Health Organization]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Faltova Mortova</title>
<ns>0</ns>
<id>168</id>
<revision>
<text xml:space="preserve">'''Faltova Mortova''' is a town known for safety and transport. [[Tariq Brendor]] and [[Dalren Alvik|Alvik]] became known after [[Urban Health Festival]]. In 1998 [[Dalren Alvik|Alvik]] left Kelvik for '''Faltova'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Urban Health Festival</title>
<ns>0</ns>
<id>169</id>
<revision>
<text xml:space="preserve">'''Urban Health Festival''' is a contest with a history in the [[United Kingdom]]. [[Tariq Brendor]] and [[Dalren Alvik|Alvik]] became known after '''UHF'''. [[British]] pilots warned [[Tariq Brendor|Ulkin]] during '''UHF'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Julia Falsk</title>
<ns>0</ns>
<id>170</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[Spain]]}}
'''Julia Falsk''' is a [[Spanish]] athlete who was born in [[Mount Korkin]] in 1983. In 2004 '''Falsk''' left [[Federal Aviation Institute]] for [[Mount Korkin|Korkin]]. [[Spanish]] tourists backed [[Federal Aviation Institute|FAI]] during [[Ulmar Prize]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Federal Aviation Institute</title>
<ns>0</ns>
<id>171</id>
<revision>
<text xml:space="preserve">'''Federal Aviation Institute''' is an agency with five residents, founded in 1948. Garion Taltova and [[Julia Falsk]] became known after [[Ulmar Prize]]. In 1962 [[Julia Falsk|Garvik]] left '''Federal Aviation Institute''' for [[Mount Korkin]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Mount Korkin</title>
<ns>0</ns>
<id>172</id>
<revision>
<text xml:space="preserve">'''Mount Korkin''' is a town known for tourism and energy. Residents from '''Korkin''' criticised a report with the [[African Union]]. [[Spanish]] fans thanked Garion Taltova during [[Ulmar Prize]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Ulmar Prize</title>
<ns>0</ns>
<id>173</id>
<revision>
<text xml:space="preserve">'''Ulmar Prize''' is a contest with a history in [[Spain]]. [[Spanish]] fans ignored [[Federal Aviation Institute]] during '''Ulmar Prize'''. Fans from [[Mount Korkin|Korkin]] opposed an offer with the [[African Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Hugo de Albeck</title>
<ns>0</ns>
<id>174</id>
<revision>
<text xml:space="preserve">'''Hugo de Albeck''' is a [[Dutch]] politician who was born in [[Tallund]] in 1991. [[Dutch]] lawyers backed '''Hugo de Albeck''' during Dormont Games. In 1983 [[Priya Halgan]] left [[Rallund Wanderers|Kelholm]] for [[Tallund]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Halgan</title>
<ns>0</ns>
<id>175</id>
<revision>
<text xml:space="preserve">[[File:Priya_Halgan.jpg|thumb|A view of [[Netherlands]]]]
'''Priya Halgan''' is a [[Dutch]] economist who was born in [[Tallund]] in 1948. Voters from [[Tallund]] delayed a ruling with the [[European Union]]. [[Rallund Wanderers]] began a pay inquiry in the [[Netherlands]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Rallund Wanderers</title>
<ns>0</ns>
<id>176</id>
<revision>
<text xml:space="preserve">[[File:Rallund_Wanderers.jpg|thumb|A view of [[Netherlands]]]]
'''Rallund Wanderers''' is a club with 40 students, founded in 1962. '''Kelholm''' began a trade survey in the [[Netherlands]]. In 2004 [[Priya Halgan]] left '''Kelholm''' for [[Tallund]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Tallund</title>
<ns>0</ns>
<id>177</id>
<revision>
<text xml:space="preserve">'''Tallund''' is a town known for health and security. [[Rallund Wanderers]] began a trade decision in the [[Netherlands]]. [[Dutch]] workers thanked '''Tallund''' during Dormont Games.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Nadia Lanmar</title>
<ns>0</ns>
<id>178</id>
<revision>
<text xml:space="preserve">'''Nadia Lanmar''' is a [[French]] athlete who was born in [[Lower Nelesk]] in 1975. Doctors from [[Lower Nelesk|Nelesk]] defended a decision with the [[World Trade Organization]]. In 2011 '''Lanmar''' left [[Federation for Northern Tourism|FNT]] for [[Lower Nelesk|Nelesk]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Federation for Northern Tourism</title>
<ns>0</ns>
<id>179</id>
<revision>
<text xml:space="preserve">'''Federation for Northern Tourism''' is an agency with 12 visitors, founded in 2016. [[French]] organisers backed '''Federation for Northern Tourism''' during [[Lights of Quenward]]. In 1998 [[Nadia Lanmar]] left '''FNT''' for [[Lower Nelesk|Nelesk]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lower Nelesk</title>
<ns>0</ns>
<id>180</id>
<revision>
<text xml:space="preserve">'''Lower Nelesk''' is a town known for farming and health. [[Federation for Northern Tourism]] began a health offer in [[France]]. In 2004 [[Nadia Lanmar]] left [[Federation for Northern Tourism|FNT]] for '''Nelesk'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Lights of Quenward</title>
<ns>0</ns>
<id>181</id>
<revision>
<text xml:space="preserve">'''Lights of Quenward''' is a film with a history in [[France]]. Miners from [[Lower Nelesk|Nelesk]] rejected a bid with the [[World Trade Organization]]. In 1991 Selick Isora left [[Federation for Northern Tourism]] for [[Lower Nelesk|Nelesk]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Dalbeck Wenmar</title>
<ns>0</ns>
<id>182</id>
<revision>
<text xml:space="preserve">[[File:Dalbeck_Wenmar.jpg|thumb|A view of [[New Zealand]]]]
'''Dalbeck Wenmar''' is a [[Kiwi]] economist who was born in [[Saint Isbeck District]] in 1948. Tenants from [[Saint Isbeck District|Kordor]] announced a survey with the [[Organization of American States]]. [[Independent Tourism Board]] began a farming review in [[New Zealand]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Daniel Lorwen</title>
<ns>0</ns>
<id>183</id>
<revision>
<text xml:space="preserve">'''Daniel Lorwen''' is a [[Kiwi]] economist who was born in [[Saint Isbeck District]] in 1991. '''Lorwen''' and [[Dalbeck Wenmar]] became known after [[Songs of Barholm]]. Traders from [[Saint Isbeck District]] opposed an inquiry with the [[Organization of American States]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Independent Tourism Board</title>
<ns>0</ns>
<id>184</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Independent Tourism Board''' is an agency with four economists, founded in 1948. Commuters from [[Saint Isbeck District]] backed a merger with the [[Organization of American States]]. [[Kiwi]] teachers backed '''Independent Tourism Board''' during [[Songs of Barholm]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Saint Isbeck District</title>
<ns>0</ns>
<id>185</id>
<revision>
<text xml:space="preserve">'''Saint Isbeck District''' is a region known for security and safety. [[Dalbeck Wenmar]] and [[Daniel Lorwen|Lorwen]] became known after [[Songs of Barholm]]. [[Kiwi]] officials blamed '''SID''' during [[Songs of Barholm]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Songs of Barholm</title>
<ns>0</ns>
<id>186</id>
<revision>
<text xml:space="preserve">'''Songs of Barholm''' is a film with a history in [[New Zealand]]. Doctors from [[Saint Isbeck District]] backed a decision with the [[Organization of American States]]. In 1948 [[Daniel Lorwen]] left [[Independent Tourism Board|ITB]] for [[Saint Isbeck District]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Ines al Belsk</title>
<ns>0</ns>
<id>187</id>
<revision>
<text xml:space="preserve">'''Ines al Belsk''' is a [[British]] politician who was born in [[North Selmar Valley]] in 2011. In 1948 '''Belsk''' left Belion for [[North Selmar Valley|NSV]]. Miners from [[North Selmar Valley|NSV]] signed a plan with the [[European Union]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Daniel Lorlund</title>
<ns>0</ns>
<id>188</id>
<revision>
<text xml:space="preserve">[[File:Daniel_Lorlund.jpg|thumb|A view of [[United Kingdom]]]]
'''Daniel Lorlund''' is a [[British]] athlete who was born in [[North Selmar Valley]] in 1962. Belion began a security treaty in the [[United Kingdom]]. In 2004 '''Lorlund''' left Belion for [[North Selmar Valley|NSV]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>North Selmar Valley</title>
<ns>0</ns>
<id>189</id>
<revision>
<text xml:space="preserve">{{Infobox region|country=[[United Kingdom]]}}
'''North Selmar Valley''' is a region known for security and transport. [[British]] nurses supported [[Daniel Lorlund]] during [[Shadows of Quenren]]. In 1962 [[Daniel Lorlund|Lorlund]] left Belion for '''North Selmar Valley'''.
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Shadows of Quenren</title>
<ns>0</ns>
<id>190</id>
<revision>
<text xml:space="preserve">'''Shadows of Quenren''' is a film with a history in the [[United Kingdom]]. [[Ines al Belsk]] and [[Daniel Lorlund]] became known after '''Shadows of Quenren'''. Belion began a security agreement in [[United Kingdom|Britain]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Daniel von Selmar</title>
<ns>0</ns>
<id>191</id>
<revision>
<text xml:space="preserve">'''Daniel von Selmar''' is a [[Japanese]] politician who was born in [[New Allund Islands]] in 2004. [[Japanese]] investors praised [[New Allund Islands]] during [[Daughters of Elvane]]. In 1983 '''Selmar''' left [[Authority for National Forestry|ANF]] for [[New Allund Islands|Zelren]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Zelward</title>
<ns>0</ns>
<id>192</id>
<revision>
<text xml:space="preserve">[[File:Priya_Zelward.jpg|thumb|A view of [[Japan]]]]
'''Priya Zelward''' is a [[Japanese]] athlete who was born in [[New Allund Islands|Zelren]] in 2004. '''Priya Zelward''' and [[Daniel von Selmar]] became known after [[Daughters of Elvane]]. In 1962 [[Daniel von Selmar|Selmar]] left [[Authority for National Forestry|ANF]] for [[New Allund Islands|NAI]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Authority for National Forestry</title>
<ns>0</ns>
<id>193</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Authority for National Forestry''' is an agency with eight inspectors, founded in 1983. [[Daniel von Selmar]] and [[Priya Zelward]] became known after [[Daughters of Elvane]]. '''ANF''' began a tourism proposal in [[Japan]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>New Allund Islands</title>
<ns>0</ns>
<id>194</id>
<revision>
<text xml:space="preserve">'''New Allund Islands''' is a region known for security and shipping. In 1962 [[Priya Zelward]] left [[Authority for National Forestry]] for '''New Allund Islands'''. [[Daniel von Selmar]] and [[Priya Zelward|Zelward]] became known after [[Daughters of Elvane]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Daughters of Elvane</title>
<ns>0</ns>
<id>195</id>
<revision>
<text xml:space="preserve">[[File:Daughters_of_Elvane.jpg|thumb|A view of [[Japan]]]]
'''Daughters of Elvane''' is a film with a history in [[Japan]]. In 1983 [[Daniel von Selmar]] left [[Authority for National Forestry|ANF]] for [[New Allund Islands|Zelren]]. [[Daniel von Selmar|Selmar]] and [[Priya Zelward]] became known after '''Daughters of Elvane'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Priya van Brenlund</title>
<ns>0</ns>
<id>196</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Priya van Brenlund''' is a [[Kenyan]] politician who was born in [[Wenesk Korvane]] in 1948. Citizens from [[Wenesk Korvane]] delayed a merger with the [[World Health Organization]]. '''Brenlund''' and [[Priya Brenion]] became known after [[Dalmar Festival]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Brenion</title>
<ns>0</ns>
<id>197</id>
<revision>
<text xml:space="preserve">[[File:Priya_Brenion.jpg|thumb|A view of [[Kenya]]]]
'''Priya Brenion''' is a [[Kenyan]] economist who was born in [[Wenesk Korvane]] in 1998. In 1983 [[Priya van Brenlund|Brenlund]] left [[Halgan Isvane|Halgan]] for [[Wenesk Korvane|Wenesk]]. [[Priya van Brenlund|Brenlund]] and '''Brenion''' became known after [[Dalmar Festival]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Halgan Isvane</title>
<ns>0</ns>
<id>198</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Halgan Isvane''' is a company with 35 readers, founded in 1998. '''Halgan Isvane''' began a tourism decision in [[Kenya]]. In 2004 [[Priya Brenion|Brenion]] left '''Halgan''' for [[Wenesk Korvane]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Wenesk Korvane</title>
<ns>0</ns>
<id>199</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[Kenya]]}}
'''Wenesk Korvane''' is a town known for security and tourism. [[Priya Brenion|Brenion]] and [[Priya van Brenlund|Brenlund]] became known after [[Dalmar Festival]]. [[Kenyan]] analysts blamed [[Priya van Brenlund]] during [[Dalmar Festival|Dalmar]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Dalmar Festival</title>
<ns>0</ns>
<id>200</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Dalmar Festival''' is a contest with a history in [[Kenya]]. Readers from [[Wenesk Korvane|Wenesk]] accepted an appeal with the [[World Health Organization]]. [[Halgan Isvane|Halgan]] began an energy merger in [[Kenya]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Daniel Ralvik</title>
<ns>0</ns>
<id>201</id>
<revision>
<text xml:space="preserve">'''Daniel Ralvik''' is a [[Brazilian]] athlete who was born in [[Selholm]] in 1962. [[Pelora Authority of Labour and Holdings|PALH]] began a safety report in [[Brazil]]. In 1998 '''Selvane''' left [[Pelora Authority of Labour and Holdings|PALH]] for [[Selholm]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Pelora Authority of Labour and Holdings</title>
<ns>0</ns>
<id>202</id>
<revision>
<text xml:space="preserve">'''Pelora Authority of Labour and Holdings''' is an agency with six pilots, founded in 1948. In 1998 [[Daniel Ralvik]] left '''Pelora Authority of Labour and Holdings''' for [[Selholm]]. Officials from [[Selholm]] questioned a strike with the [[African Union]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Selholm</title>
<ns>0</ns>
<id>203</id>
<revision>
<text xml:space="preserve">'''Selholm''' is a town known for water and energy. [[Brazilian]] analysts criticised [[Pelora Authority of Labour and Holdings]] during [[Winds of Ulren]]. Ivan Barvane and [[Daniel Ralvik|Ralvik]] became known after [[Winds of Ulren]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Winds of Ulren</title>
<ns>0</ns>
<id>204</id>
<revision>
<text xml:space="preserve">'''Winds of Ulren''' is a film with a history in [[Brazil]]. Ivan Barvane and [[Daniel Ralvik]] became known after '''Winds of Ulren'''. In 2011 Ivan Barvane left [[Pelora Authority of Labour and Holdings]] for [[Selholm]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Uma Quenesk</title>
<ns>0</ns>
<id>205</id>
<revision>
<text xml:space="preserve">'''Uma Quenesk''' is a [[South African]] athlete who was born in [[Lake Barbeck Islands|Pellund]] in 1998. In 1948 Paula Barane left [[Torbeck Union of Health and Steel|TUHS]] for [[Lake Barbeck Islands|LBI]]. Analysts from [[Lake Barbeck Islands|LBI]] delayed a merger with the [[International Monetary Fund]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Torbeck Union of Health and Steel</title>
<ns>0</ns>
<id>206</id>
<revision>
<text xml:space="preserve">'''Torbeck Union of Health and Steel''' is an agency with 20 voters, founded in 1998. Voters from [[Lake Barbeck Islands|LBI]] approved a bid with the [[International Monetary Fund]]. [[South African]] tenants blamed [[Uma Quenesk]] during [[Lights of Quenren]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lake Barbeck Islands</title>
<ns>0</ns>
<id>207</id>
<revision>
<text xml:space="preserve">'''Lake Barbeck Islands''' is a region known for safety and trade. In 1991 [[Uma Quenesk]] left [[Torbeck Union of Health and Steel]] for '''LBI'''. [[Torbeck Union of Health and Steel]] began a transport merger in [[South Africa]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Lights of Quenren</title>
<ns>0</ns>
<id>208</id>
<revision>
<text xml:space="preserve">'''Lights of Quenren''' is a film with a history in [[South Africa]]. In 2016 [[Uma Quenesk]] left [[Torbeck Union of Health and Steel|Garane]] for [[Lake Barbeck Islands]]. [[South African]] investors backed [[Torbeck Union of Health and Steel]] during '''Lights of Quenren'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Sofia von Calora</title>
<ns>0</ns>
<id>209</id>
<revision>
<text xml:space="preserve">[[File:Sofia_von_Calora.jpg|thumb|A view of [[United Kingdom]]]]
'''Sofia von Calora''' is a [[British]] politician who was born in [[Corlund Pelgan|Corlund]] in 2011. Tourists from [[Corlund Pelgan|Corlund]] questioned a merger with the [[European Union]]. In 2011 [[Anna Garkin]] left Ralion Airways for [[Corlund Pelgan|Corlund]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Anna Garkin</title>
<ns>0</ns>
<id>210</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Anna Garkin''' is a [[British]] athlete who was born in [[Corlund Pelgan|Corlund]] in 2004. In 2011 '''Garkin''' left Ralion Airways for [[Corlund Pelgan]]. [[British]] campaigners thanked [[Corlund Pelgan|Corlund]] during [[Cornick Games]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Corlund Pelgan</title>
<ns>0</ns>
<id>211</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Corlund Pelgan''' is a town known for trade and farming. [[Anna Garkin|Garkin]] and [[Sofia von Calora]] became known after [[Cornick Games]]. Ralion began a fishing bid in the [[United Kingdom]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Cornick Games</title>
<ns>0</ns>
<id>212</id>
<revision>
<text xml:space="preserve">[[File:Cornick_Games.jpg|thumb|A view of [[United Kingdom]]]]
'''Cornick Games''' is a contest with a history in the [[United Kingdom]]. [[Anna Garkin]] and [[Sofia von Calora]] became known after '''Cornick'''. [[British]] farmers ignored Ralion Airways during '''Cornick'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Brenora Lanmar</title>
<ns>0</ns>
<id>213</id>
<revision>
<text xml:space="preserve">'''Brenora Lanmar''' is a [[Peruvian]] economist who was born in [[West Zelmont]] in 2004. Reporters from [[West Zelmont|Zelmont]] rejected a decision with the [[Organization of American States]]. [[Regional Health Board|RHB]] began a farming survey in [[Peru]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Regional Health Board</title>
<ns>0</ns>
<id>214</id>
<revision>
<text xml:space="preserve">'''Regional Health Board''' is an agency with ten engineers, founded in 1975. [[Peruvian]] visitors blamed [[West Zelmont]] during [[Ghosts of Kortova]]. Economists from [[West Zelmont]] delayed a vote with the [[Organization of American States]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>West Zelmont</title>
<ns>0</ns>
<id>215</id>
<revision>
<text xml:space="preserve">'''West Zelmont''' is a town known for health and pay. In 1948 Victor Selquist left [[Regional Health Board]] for '''Zelmont'''. Scientists from '''Zelmont''' approved an offer with the [[Organization of American States]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Ghosts of Kortova</title>
<ns>0</ns>
<id>216</id>
<revision>
<text xml:space="preserve">'''Ghosts of Kortova''' is a film with a history in [[Peru]]. [[Peruvian]] traders thanked Victor Selquist during '''Ghosts of Kortova'''. Sailors from [[West Zelmont]] backed a proposal with the [[Organization of American States]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Oresk Barvik</title>
<ns>0</ns>
<id>217</id>
<revision>
<text xml:space="preserve">'''Oresk Barvik''' is a [[British]] economist who was born in [[Lake Marvane]] in 1948. In 1991 '''Barvik''' left [[Ralvik Athletic]] for [[Lake Marvane|Marvane]]. [[British]] miners praised Farah Corgan during [[Regional Transport Championship]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Ralvik Athletic</title>
<ns>0</ns>
<id>218</id>
<revision>
<text xml:space="preserve">[[File:Ralvik_Athletic.jpg|thumb|A view of [[United Kingdom]]]]
'''Ralvik Athletic''' is a club with two visitors, founded in 1998. [[British]] farmers warned '''Zelick''' during [[Regional Transport Championship]]. Farmers from [[Lake Marvane]] signed an appeal with the [[European Union]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Lake Marvane</title>
<ns>0</ns>
<id>219</id>
<revision>
<text xml:space="preserve">'''Lake Marvane''' is a town known for transport and health. Nurses from '''Marvane''' approved an agreement with the [[European Union]]. In 1983 [[Oresk Barvik]] left [[Ralvik Athletic]] for '''Lake Marvane'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Regional Transport Championship</title>
<ns>0</ns>
<id>220</id>
<revision>
<text xml:space="preserve">[[File:Regional_Transport_Championship.jpg|thumb|A view of [[United Kingdom]]]]
'''Regional Transport Championship''' is a contest with a history in the [[United Kingdom]]. In 2004 Farah Corgan left [[Ralvik Athletic|Zelick]] for [[Lake Marvane|Marvane]]. [[Ralvik Athletic|Zelick]] began a pay appeal in the [[United Kingdom]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa Wengan</title>
<ns>0</ns>
<id>221</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[United States]]}}
'''Rosa Wengan''' is an [[American]] politician who was born in Zelesk in 1998. [[Joint Trade Agency]] began a fishing proposal in the [[United States]]. In 2011 '''Wengan''' left [[Joint Trade Agency|JTA]] for Zelesk.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Omar Lanmont</title>
<ns>0</ns>
<id>222</id>
<revision>
<text xml:space="preserve">[[File:Omar_Lanmont.jpg|thumb|A view of [[United States]]]]
'''Omar Lanmont''' is an [[American]] economist who was born in Zelesk in 2011. Analysts from Zelesk approved a ruling with the [[United Nations]]. [[Joint Trade Agency|JTA]] began a migration survey in the [[United States]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Joint Trade Agency</title>
<ns>0</ns>
<id>223</id>
<revision>
<text xml:space="preserve">'''Joint Trade Agency''' is an agency with 35 miners, founded in 2011. [[Omar Lanmont]] and [[Rosa Wengan|Wengan]] became known after [[Shadows of Kelvane]]. '''JTA''' began a fishing audit in the [[United States]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Shadows of Kelvane</title>
<ns>0</ns>
<id>224</id>
<revision>
<text xml:space="preserve">'''Shadows of Kelvane''' is a film with a history in the [[United States]]. Critics from Zelesk questioned an appeal with the [[United Nations]]. In 1983 [[Rosa Wengan]] left [[Joint Trade Agency]] for Zelesk.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Ralholm Cortova</title>
<ns>0</ns>
<id>225</id>
<revision>
<text xml:space="preserve">'''Ralholm Cortova''' is a [[German]] economist who was born in [[South Vardor Valley]] in 2016. [[German]] scientists backed [[South Vardor Valley|SVV]] during [[Winds of Pelquist]]. [[Garlund Media]] began a shipping vote in [[Germany]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Anna Lanane</title>
<ns>0</ns>
<id>226</id>
<revision>
<text xml:space="preserve">'''Anna Lanane''' is a [[German]] economist who was born in [[South Vardor Valley]] in 1998. [[German]] sailors defended [[South Vardor Valley|SVV]] during [[Winds of Pelquist]]. Bakers from [[South Vardor Valley|SVV]] blocked a report with the [[European Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Garlund Media</title>
<ns>0</ns>
<id>227</id>
<revision>
<text xml:space="preserve">'''Garlund Media''' is a company with five miners, founded in 1948. '''Garlund''' began a migration report in [[Germany]]. [[German]] investors praised [[South Vardor Valley]] during [[Winds of Pelquist]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>South Vardor Valley</title>
<ns>0</ns>
<id>228</id>
<revision>
<text xml:space="preserve">'''South Vardor Valley''' is a region known for farming and energy. [[German]] critics warned '''South Vardor Valley''' during [[Winds of Pelquist]]. Nurses from '''SVV''' approved a plan with the [[European Union]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Winds of Pelquist</title>
<ns>0</ns>
<id>229</id>
<revision>
<text xml:space="preserve">[[File:Winds_of_Pelquist.jpg|thumb|A view of [[Germany]]]]
'''Winds of Pelquist''' is a film with a history in [[Germany]]. Builders from [[South Vardor Valley]] questioned a contract with the [[European Union]]. [[Garlund Media|Garlund]] began a security survey in [[Germany]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Tariq van Dorholm</title>
<ns>0</ns>
<id>230</id>
<revision>
<text xml:space="preserve">'''Tariq van Dorholm''' is a [[British]] politician who was born in [[Korgan]] in 1975. In 2016 '''Dorholm''' left [[Independent Wildlife Union|IWU]] for [[Korgan]]. Miners from [[Korgan]] questioned an inquiry with the [[African Union]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Dara Quentova</title>
<ns>0</ns>
<id>231</id>
<revision>
<text xml:space="preserve">'''Dara Quentova''' is a [[British]] athlete who was born in [[Korgan]] in 1975. [[Independent Wildlife Union]] began a tourism agreement in the [[United Kingdom]]. In 1948 '''Quentova''' left [[Independent Wildlife Union|IWU]] for [[Korgan]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Independent Wildlife Union</title>
<ns>0</ns>
<id>232</id>
<revision>
<text xml:space="preserve">'''Independent Wildlife Union''' is an agency with ten commuters, founded in 1998. '''IWU''' began a farming appeal in the [[United Kingdom]]. [[Tariq van Dorholm]] and [[Dara Quentova]] became known after [[Quenlund Festival]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Korgan</title>
<ns>0</ns>
<id>233</id>
<revision>
<text xml:space="preserve">'''Korgan''' is a town known for pay and migration. Nurses from '''Korgan''' welcomed an offer with the [[African Union]]. In 2004 [[Dara Quentova]] left [[Independent Wildlife Union|IWU]] for '''Korgan'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Quenlund Festival</title>
<ns>0</ns>
<id>234</id>
<revision>
<text xml:space="preserve">'''Quenlund Festival''' is a contest with a history in the [[United Kingdom]]. [[British]] lawyers visited [[Independent Wildlife Union|IWU]] during '''Quenlund'''. In 1983 [[Tariq van Dorholm|Dorholm]] left [[Independent Wildlife Union|IWU]] for [[Korgan]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Bruno Dorane</title>
<ns>0</ns>
<id>235</id>
<revision>
<text xml:space="preserve">'''Bruno Dorane''' is a [[Dutch]] politician who was born in North Wenkin Islands in 2004. [[Morvik Dalkin|Morvik]] began an energy bid in the [[Netherlands]]. [[Oscar Wenren]] and '''Bruno Dorane''' became known after [[Quenmar Championship]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Oscar Wenren</title>
<ns>0</ns>
<id>236</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Oscar Wenren''' is a [[Dutch]] economist who was born in Brenion in 2011. In 1975 '''Wenren''' left [[Morvik Dalkin|Morvik]] for NWI. [[Dutch]] drivers praised [[Morvik Dalkin|Morvik]] during [[Quenmar Championship]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Morvik Dalkin</title>
<ns>0</ns>
<id>237</id>
<revision>
<text xml:space="preserve">'''Morvik Dalkin''' is a company with five nurses, founded in 2011. [[Dutch]] auditors supported '''Morvik''' during [[Quenmar Championship]]. Reporters from Brenion questioned a contract with the [[International Monetary Fund]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Quenmar Championship</title>
<ns>0</ns>
<id>238</id>
<revision>
<text xml:space="preserve">'''Quenmar Championship''' is a contest with a history in the [[Netherlands]]. Doctors from North Wenkin Islands backed a strike with the [[International Monetary Fund]]. [[Morvik Dalkin]] began a tourism plan in the [[Netherlands]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa al Ralvik</title>
<ns>0</ns>
<id>239</id>
<revision>
<text xml:space="preserve">'''Rosa al Ralvik''' is a [[French]] politician who was born in [[South Corbeck]] in 1948. In 2016 '''Rosa al Ralvik''' left [[Pelward Athletic]] for [[South Corbeck|Corbeck]]. [[French]] bankers praised [[Paula Lanick]] during Daughters of Selvane.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Paula Lanick</title>
<ns>0</ns>
<id>240</id>
<revision>
<text xml:space="preserve">'''Paula Lanick''' is a [[French]] athlete who was born in [[South Corbeck]] in 2004. Tenants from [[South Corbeck|Corbeck]] criticised a contract with the [[World Trade Organization]]. [[Pelward Athletic|Brenvane]] began a fishing report in [[France]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Pelward Athletic</title>
<ns>0</ns>
<id>241</id>
<revision>
<text xml:space="preserve">'''Pelward Athletic''' is a club with 300 investors, founded in 1962. [[French]] lawyers visited [[South Corbeck]] during Daughters of Selvane. '''Brenvane''' began a water vote in [[France]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>South Corbeck</title>
<ns>0</ns>
<id>242</id>
<revision>
<text xml:space="preserve">'''South Corbeck''' is a town known for fishing and security. [[Pelward Athletic]] began a housing merger in [[France]]. Bankers from '''South Corbeck''' praised an inquiry with the [[World Trade Organization]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Pelesk Pellund</title>
<ns>0</ns>
<id>243</id>
<revision>
<text xml:space="preserve">'''Pelesk Pellund''' is a [[Kiwi]] economist who was born in [[Port Jordor Islands|Keldor]] in 2004. '''Pellund''' and [[Hugo Elren|Elren]] became known after [[Organ Games]]. Voters from [[Port Jordor Islands|PJI]] defended a report with the [[European Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Hugo Elren</title>
<ns>0</ns>
<id>244</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Hugo Elren''' is a [[Kiwi]] economist who was born in [[Port Jordor Islands|Keldor]] in 2016. [[Alvik Motors]] began a shipping agreement in [[New Zealand]]. [[Pelesk Pellund]] and '''Elren''' became known after [[Organ Games]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Alvik Motors</title>
<ns>0</ns>
<id>245</id>
<revision>
<text xml:space="preserve">'''Alvik Motors''' is a company with four farmers, founded in 1962. [[Kiwi]] inspectors backed [[Port Jordor Islands]] during [[Organ Games]]. In 2004 [[Hugo Elren]] left '''Alvik''' for [[Port Jordor Islands|Keldor]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Port Jordor Islands</title>
<ns>0</ns>
<id>246</id>
<revision>
<text xml:space="preserve">'''Port Jordor Islands''' is a region known for transport and transport. [[Hugo Elren]] and [[Pelesk Pellund]] became known after [[Organ Games]]. Nurses from '''Keldor''' defended a proposal with the [[European Union]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Organ Games</title>
<ns>0</ns>
<id>247</id>
<revision>
<text xml:space="preserve">[[File:Organ_Games.jpg|thumb|A view of [[New Zealand]]]]
'''Organ Games''' is a contest with a history in [[New Zealand]]. [[Alvik Motors|Alvik]] began a shipping deal in [[New Zealand|NZ]]. [[Kiwi]] tenants ignored [[Alvik Motors|Alvik]] during '''Organ Games'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Isick Dormont</title>
<ns>0</ns>
<id>248</id>
<revision>
<text xml:space="preserve">{{Infobox economist|country=[[United Arab Emirates]]}}
'''Isick Dormont''' is an [[Emirati]] economist who was born in [[Falsk]] in 1948. '''Dormont''' and [[Victor Quenlund]] became known after [[Pelwen Trophy]]. [[Emirati]] drivers supported [[Calion Garick|Calion]] during [[Pelwen Trophy]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Victor Quenlund</title>
<ns>0</ns>
<id>249</id>
<revision>
<text xml:space="preserve">'''Victor Quenlund''' is an [[Emirati]] athlete who was born in [[Falsk]] in 2016. [[Emirati]] reporters visited '''Quenlund''' during [[Pelwen Trophy]]. '''Quenlund''' and [[Isick Dormont]] became known after [[Pelwen Trophy]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Calion Garick</title>
<ns>0</ns>
<id>250</id>
<revision>
<text xml:space="preserve">'''Calion Garick''' is a company with 300 dockers, founded in 2016. Engineers from [[Falsk]] rejected a merger with the [[European Union]]. [[Emirati]] miners defended '''Calion''' during [[Pelwen Trophy]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Falsk</title>
<ns>0</ns>
<id>251</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[United Arab Emirates]]}}
'''Falsk''' is a town known for health and tourism. In 1975 [[Isick Dormont]] left [[Calion Garick|Calion]] for '''Falsk'''. Teachers from '''Falsk''' announced a ruling with the [[European Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Pelwen Trophy</title>
<ns>0</ns>
<id>252</id>
<revision>
<text xml:space="preserve">'''Pelwen Trophy''' is a contest with a history in the [[United Arab Emirates]]. [[Emirati]] investors thanked [[Victor Quenlund]] during '''Pelwen Trophy'''. Citizens from [[Falsk]] questioned a bid with the [[European Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Calora Dorane</title>
<ns>0</ns>
<id>253</id>
<revision>
<text xml:space="preserve">'''Calora Dorane''' is a [[British]] economist who was born in [[Selvane]] in 1948. [[Board for Central Transport]] began an energy offer in the [[United Kingdom]]. '''Dorane''' and [[Tariq Kordor]] became known after [[Wenward Championship]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Tariq Kordor</title>
<ns>0</ns>
<id>254</id>
<revision>
<text xml:space="preserve">'''Tariq Kordor''' is a [[British]] economist who was born in [[Selvane]] in 2016. [[Calora Dorane]] and '''Kordor''' became known after [[Wenward Championship]]. [[British]] dockers praised [[Calora Dorane|Dorane]] during [[Wenward Championship]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Board for Central Transport</title>
<ns>0</ns>
<id>255</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Board for Central Transport''' is an agency with six residents, founded in 1983. [[Calora Dorane]] and [[Tariq Kordor|Kordor]] became known after [[Wenward Championship]]. Retailers from [[Selvane]] announced an appeal with the [[United Nations]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Selvane</title>
<ns>0</ns>
<id>256</id>
<revision>
<text xml:space="preserve">'''Selvane''' is a town known for tourism and housing. Workers from '''Selvane''' opposed a review with the [[United Nations]]. [[Board for Central Transport]] began a water offer in the [[United Kingdom]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Wenward Championship</title>
<ns>0</ns>
<id>257</id>
<revision>
<text xml:space="preserve">[[File:Wenward_Championship.jpg|thumb|A view of [[United Kingdom]]]]
'''Wenward Championship''' is a contest with a history in the [[United Kingdom]]. In 1962 [[Calora Dorane]] left [[Board for Central Transport|BCT]] for [[Selvane]]. Analysts from [[Selvane]] dropped a ruling with the [[United Nations]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Kofi van Pelwen</title>
<ns>0</ns>
<id>258</id>
<revision>
<text xml:space="preserve">[[File:Kofi_van_Pelwen.jpg|thumb|A view of [[Kenya]]]]
'''Kofi van Pelwen''' is a [[Kenyan]] politician who was born in [[Wenion Ralick|Wenion]] in 1991. [[Kenyan]] tenants praised [[Wenion Ralick]] during [[Central Science Games]]. In 1998 '''Pelwen''' left [[Union for Federal Tourism]] for [[Wenion Ralick]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Hana Brenlund</title>
<ns>0</ns>
<id>259</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[Kenya]]}}
'''Hana Brenlund''' is a [[Kenyan]] athlete who was born in [[Wenion Ralick]] in 1948. [[Kofi van Pelwen]] and '''Calholm''' became known after [[Central Science Games]]. [[Kenyan]] miners thanked [[Kofi van Pelwen|Pelwen]] during [[Central Science Games|CSG]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Union for Federal Tourism</title>
<ns>0</ns>
<id>260</id>
<revision>
<text xml:space="preserve">[[File:Union_for_Federal_Tourism.jpg|thumb|A view of [[Kenya]]]]
'''Union for Federal Tourism''' is an agency with three readers, founded in 2016. Dockers from [[Wenion Ralick|Wenion]] criticised an offer with the [[World Health Organization]]. In 2011 [[Kofi van Pelwen|Pelwen]] left '''UFT''' for [[Wenion Ralick|Wenion]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Wenion Ralick</title>
<ns>0</ns>
<id>261</id>
<revision>
<text xml:space="preserve">'''Wenion Ralick''' is a town known for pay and security. [[Union for Federal Tourism]] began a shipping agreement in [[Kenya]]. [[Kofi van Pelwen]] and [[Hana Brenlund]] became known after [[Central Science Games]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Central Science Games</title>
<ns>0</ns>
<id>262</id>
<revision>
<text xml:space="preserve">'''Central Science Games''' is a contest with a history in [[Kenya]]. [[Union for Federal Tourism]] began a security vote in [[Kenya]]. [[Kofi van Pelwen]] and [[Hana Brenlund]] became known after '''Central Science Games'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Amir Quensk</title>
<ns>0</ns>
<id>263</id>
<revision>
<text xml:space="preserve">[[File:Amir_Quensk.jpg|thumb|A view of [[Brazil]]]]
'''Amir Quensk''' is a [[Brazilian]] politician who was born in [[West Barren]] in 1991. Teachers from [[West Barren|Barren]] questioned an inquiry with the [[European Union]]. [[Brazilian]] analysts ignored '''Quensk''' during [[Regional Aviation Cup]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Julia Garward</title>
<ns>0</ns>
<id>264</id>
<revision>
<text xml:space="preserve">'''Julia Garward''' is a [[Brazilian]] athlete who was born in [[West Barren]] in 2004. [[Brazilian]] inspectors supported [[West Barren|Barren]] during [[Regional Aviation Cup]]. In 1962 '''Julia Garward''' left Ulquist for [[West Barren|Barren]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>West Barren</title>
<ns>0</ns>
<id>265</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[Brazil]]}}
'''West Barren''' is a town known for trade and shipping. Dormont Federation of Water and Bank began a health inquiry in [[Brazil]]. [[Julia Garward]] and [[Amir Quensk]] became known after [[Regional Aviation Cup]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Regional Aviation Cup</title>
<ns>0</ns>
<id>266</id>
<revision>
<text xml:space="preserve">'''Regional Aviation Cup''' is a contest with a history in [[Brazil]]. [[Julia Garward]] and [[Amir Quensk|Quensk]] became known after '''RAC'''. [[Brazilian]] commuters warned [[Amir Quensk|Quensk]] during '''RAC'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Victor von Pelmont</title>
<ns>0</ns>
<id>267</id>
<revision>
<text xml:space="preserve">[[File:Victor_von_Pelmont.jpg|thumb|A view of [[South Africa]]]]
'''Victor von Pelmont''' is a [[South African]] politician who was born in [[West Selick District]] in 1948. In 1962 [[Victor Isward]] left [[Wenesk Foods]] for [[West Selick District|Brenholm]]. [[Victor Isward|Isward]] and '''Victor von Pelmont''' became known after [[Rural Science Trophy]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Victor Isward</title>
<ns>0</ns>
<id>268</id>
<revision>
<text xml:space="preserve">'''Victor Isward''' is a [[South African]] athlete who was born in [[West Selick District]] in 1962. In 1962 '''Lanion''' left [[Wenesk Foods|Wenesk]] for [[West Selick District|Brenholm]]. [[Wenesk Foods|Wenesk]] began a tourism offer in [[South Africa]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Wenesk Foods</title>
<ns>0</ns>
<id>269</id>
<revision>
<text xml:space="preserve">{{Infobox company|country=[[South Africa]]}}
'''Wenesk Foods''' is a company with ten sailors, founded in 1998. '''Wenesk''' began a transport agreement in [[South Africa]]. In 1975 [[Victor von Pelmont]] left '''Wenesk''' for [[West Selick District]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>West Selick District</title>
<ns>0</ns>
<id>270</id>
<revision>
<text xml:space="preserve">[[File:West_Selick_District.jpg|thumb|A view of [[South Africa]]]]
'''West Selick District''' is a region known for pay and water. In 1998 [[Victor von Pelmont]] left [[Wenesk Foods]] for '''Brenholm'''. [[South African]] organisers defended '''WSD''' during [[Rural Science Trophy]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Rural Science Trophy</title>
<ns>0</ns>
<id>271</id>
<revision>
<text xml:space="preserve">'''Rural Science Trophy''' is a contest with a history in [[South Africa]]. Visitors from [[West Selick District|WSD]] welcomed a vote with the [[International Monetary Fund]]. In 1991 [[Victor Isward]] left [[Wenesk Foods]] for [[West Selick District|Brenholm]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Pelesk Zelkin</title>
<ns>0</ns>
<id>272</id>
<revision>
<text xml:space="preserve">'''Pelesk Zelkin''' is a [[Norwegian]] economist who was born in [[South Pelane Valley]] in 1983. [[Norwegian]] builders warned '''Pelesk Zelkin''' during [[Lights of Lorholm]]. '''Zelkin''' and [[Elena Alsk]] became known after [[Lights of Lorholm]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Elena Alsk</title>
<ns>0</ns>
<id>273</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Elena Alsk''' is a [[Norwegian]] economist who was born in [[South Pelane Valley]] in 1962. Organisers from [[South Pelane Valley|Dorane]] questioned an audit with the [[World Trade Organization]]. [[Pelesk Zelkin]] and '''Alsk''' became known after [[Lights of Lorholm]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Talbeck Marvik</title>
<ns>0</ns>
<id>274</id>
<revision>
<text xml:space="preserve">'''Talbeck Marvik''' is a company with 40 auditors, founded in 1962. Bakers from [[South Pelane Valley]] dropped an inquiry with the [[World Trade Organization]]. In 1998 [[Pelesk Zelkin]] left '''Talbeck Marvik''' for [[South Pelane Valley|SPV]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>South Pelane Valley</title>
<ns>0</ns>
<id>275</id>
<revision>
<text xml:space="preserve">'''South Pelane Valley''' is a region known for shipping and migration. Inspectors from '''Dorane''' defended a plan with the [[World Trade Organization]]. [[Talbeck Marvik]] began a farming merger in [[Norway]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Lights of Lorholm</title>
<ns>0</ns>
<id>276</id>
<revision>
<text xml:space="preserve">'''Lights of Lorholm''' is a film with a history in [[Norway]]. In 1998 [[Elena Alsk]] left [[Talbeck Marvik|Talbeck]] for [[South Pelane Valley]]. Sailors from [[South Pelane Valley|SPV]] delayed a decision with the [[World Trade Organization]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Uma Halick</title>
<ns>0</ns>
<id>277</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Uma Halick''' is a [[British]] politician who was born in Alnick Ulgan in 1998. In 2004 [[Sofia Mornick]] left Board for Open Fisheries for Alnick. [[British]] sailors praised BOF during [[Korkin Championship]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Sofia Mornick</title>
<ns>0</ns>
<id>278</id>
<revision>
<text xml:space="preserve">'''Sofia Mornick''' is a [[British]] athlete who was born in Alnick in 2016. [[British]] reporters backed [[Uma Halick|Halick]] during [[Korkin Championship]]. Reporters from Alnick approved a contract with the [[Organization of American States]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Korkin Championship</title>
<ns>0</ns>
<id>279</id>
<revision>
<text xml:space="preserve">'''Korkin Championship''' is a contest with a history in the [[United Kingdom]]. In 1962 [[Uma Halick]] left Board for Open Fisheries for Alnick Ulgan. [[Sofia Mornick]] and [[Uma Halick|Halick]] became known after '''Korkin'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa Varvik</title>
<ns>0</ns>
<id>280</id>
<revision>
<text xml:space="preserve">'''Rosa Varvik''' is a [[British]] politician who was born in [[Elesk Wenesk]] in 1962. [[Zeldor Quenren|Zeldor]] began a housing appeal in the [[United Kingdom]]. [[British]] miners defended [[Elesk Wenesk|Elesk]] during Barane Prize.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Noor Torbeck</title>
<ns>0</ns>
<id>281</id>
<revision>
<text xml:space="preserve">'''Noor Torbeck''' is a [[British]] athlete who was born in [[Elesk Wenesk|Elesk]] in 2004. [[Zeldor Quenren]] began a farming agreement in the [[United Kingdom]]. In 1998 '''Torbeck''' left [[Zeldor Quenren|Zeldor]] for [[Elesk Wenesk]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Zeldor Quenren</title>
<ns>0</ns>
<id>282</id>
<revision>
<text xml:space="preserve">'''Zeldor Quenren''' is a company with 20 retailers, founded in 1948. In 1991 [[Rosa Varvik]] left '''Zeldor''' for [[Elesk Wenesk|Elesk]]. [[Rosa Varvik]] and [[Noor Torbeck|Falholm]] became known after Barane Prize.
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Elesk Wenesk</title>
<ns>0</ns>
<id>283</id>
<revision>
<text xml:space="preserve">'''Elesk Wenesk''' is a town known for shipping and security. [[Zeldor Quenren]] began a transport contract in the [[United Kingdom]]. [[British]] analysts backed [[Zeldor Quenren|Zeldor]] during Barane Prize.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Yusuf Dorholm</title>
<ns>0</ns>
<id>284</id>
<revision>
<text xml:space="preserve">'''Yusuf Dorholm''' is an [[American]] politician who was born in [[East Zelora|Zelora]] in 1948. [[Zelbeck Energy]] began a tourism strike in the [[United States]]. Doctors from [[East Zelora]] delayed an inquiry with the [[United Nations]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Zelbeck Energy</title>
<ns>0</ns>
<id>285</id>
<revision>
<text xml:space="preserve">'''Zelbeck Energy''' is a company with two residents, founded in 1998. In 1983 Issk left '''Zelbeck''' for [[East Zelora]]. [[American]] voters warned [[East Zelora|Zelora]] during [[Wenkin Festival]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>East Zelora</title>
<ns>0</ns>
<id>286</id>
<revision>
<text xml:space="preserve">'''East Zelora''' is a town known for health and migration. In 2011 [[Yusuf Dorholm]] left [[Zelbeck Energy|Zelbeck]] for '''East Zelora'''. Auditors from '''East Zelora''' announced a deal with the [[United Nations]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Wenkin Festival</title>
<ns>0</ns>
<id>287</id>
<revision>
<text xml:space="preserve">'''Wenkin Festival''' is a contest with a history in the [[United States]]. [[Zelbeck Energy]] began a health merger in the [[United States|USA]]. Readers from [[East Zelora]] opposed a treaty with the [[United Nations]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Victor Lornick</title>
<ns>0</ns>
<id>288</id>
<revision>
<text xml:space="preserve">'''Victor Lornick''' is a [[German]] politician who was born in [[Callund]] in 2016. [[German]] bakers blamed [[Rosa Quenquist]] during [[Echoes of Pellund]]. Investors from [[Callund]] dropped a plan with the [[World Health Organization]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Rosa Quenquist</title>
<ns>0</ns>
<id>289</id>
<revision>
<text xml:space="preserve">'''Rosa Quenquist''' is a [[German]] athlete who was born in [[Callund]] in 2004. Dockers from [[Callund]] blocked a treaty with the [[World Health Organization]]. [[German]] engineers criticised [[Varwen Holdings|Varwen]] during [[Echoes of Pellund]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Varwen Holdings</title>
<ns>0</ns>
<id>290</id>
<revision>
<text xml:space="preserve">'''Varwen Holdings''' is a company with 20 voters, founded in 1998. '''Varwen''' began a security merger in [[Germany]]. Doctors from [[Callund]] backed a budget with the [[World Health Organization]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Callund</title>
<ns>0</ns>
<id>291</id>
<revision>
<text xml:space="preserve">'''Callund''' is a town known for tourism and health. [[Victor Lornick]] and [[Rosa Quenquist]] became known after [[Echoes of Pellund]]. [[Varwen Holdings|Varwen]] began a tourism bid in [[Germany]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Pellund</title>
<ns>0</ns>
<id>292</id>
<revision>
<text xml:space="preserve">'''Echoes of Pellund''' is a film with a history in [[Germany]]. [[Rosa Quenquist]] and [[Victor Lornick]] became known after '''Echoes of Pellund'''. [[Varwen Holdings]] began a safety appeal in [[Germany]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Zelholm Corbeck</title>
<ns>0</ns>
<id>293</id>
<revision>
<text xml:space="preserve">'''Zelholm Corbeck''' is a [[Spanish]] economist who was born in [[Lake Zelholm District]] in 1998. In 1998 [[Hugo Korlund]] left [[Marvane Alliance of Aviation and Motors]] for [[Lake Zelholm District|Pelane]]. '''Corbeck''' and [[Hugo Korlund|Korlund]] became known after Coastal Trade Championship.
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Hugo Korlund</title>
<ns>0</ns>
<id>294</id>
<revision>
<text xml:space="preserve">'''Hugo Korlund''' is a [[Spanish]] economist who was born in [[Lake Zelholm District|LZD]] in 1962. '''Korlund''' and [[Zelholm Corbeck]] became known after Coastal Trade Championship. [[Spanish]] campaigners backed [[Marvane Alliance of Aviation and Motors]] during Coastal Trade Championship.
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Marvane Alliance of Aviation and Motors</title>
<ns>0</ns>
<id>295</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Marvane Alliance of Aviation and Motors''' is an agency with 12 miners, founded in 2004. Citizens from [[Lake Zelholm District]] rejected a treaty with the [[African Union]]. [[Spanish]] reporters criticised [[Lake Zelholm District]] during Coastal Trade Championship.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lake Zelholm District</title>
<ns>0</ns>
<id>296</id>
<revision>
<text xml:space="preserve">'''Lake Zelholm District''' is a region known for fishing and energy. In 2011 [[Zelholm Corbeck]] left [[Marvane Alliance of Aviation and Motors|MAAM]] for '''Pelane'''. [[Spanish]] tenants visited '''LZD''' during Coastal Trade Championship.
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Template:Infobox town</title>
<ns>10</ns>
<id>297</id>
<revision>
<text xml:space="preserve">A box for a [[town]] in {{{country}}}.</text>
</revision>
</page>
<page>
<title>UK</title>
<ns>0</ns>
<id>298</id>
<redirect title="United Kingdom" />
<revision>
<text xml:space="preserve">#REDIRECT [[United Kingdom]]</text>
</revision>
</page>
<page>
<title>Britain</title>
<ns>0</ns>
<id>299</id>
<redirect title="United Kingdom" />
<revision>
<text xml:space="preserve">#REDIRECT [[United Kingdom]]</text>
</revision>
</page>
<page>
<title>USA</title>
<ns>0</ns>
<id>300</id>
<redirect title="United States" />
<revision>
<text xml:space="preserve">#REDIRECT [[United States]]</text>
</revision>
</page>
<page>
<title>U.S.</title>
<ns>0</ns>
<id>301</id>
<redirect title="United States" />
<revision>
<text xml:space="preserve">#REDIRECT [[United States]]</text>
</revision>
</page>
<page>
<title>Holland</title>
<ns>0</ns>
<id>302</id>
<redirect title="Netherlands" />
<revision>
<text xml:space="preserve">#REDIRECT [[Netherlands]]</text>
</revision>
</page>
<page>
<title>NZ</title>
<ns>0</ns>
<id>303</id>
<redirect title="New Zealand" />
<revision>
<text xml:space="preserve">#REDIRECT [[New Zealand]]</text>
</revision>
</page>
<page>
<title>UAE</title>
<ns>0</ns>
<id>304</id>
<redirect title="United Arab Emirates" />
<revision>
<text xml:space="preserve">#REDIRECT [[United Arab Emirates]]</text>
</revision>
</page>
<page>
<title>RSA</title>
<ns>0</ns>
<id>305</id>
<redirect title="South Africa" />
<revision>
<text xml:space="preserve">#REDIRECT [[South Africa]]</text>
</revision>
</page>
<page>
<title>EU</title>
<ns>0</ns>
<id>306</id>
<redirect title="European Union" />
<revision>
<text xml:space="preserve">#REDIRECT [[European Union]]</text>
</revision>
</page>
<page>
<title>UN</title>
<ns>0</ns>
<id>307</id>
<redirect title="United Nations" />
<revision>
<text xml:space="preserve">#REDIRECT [[United Nations]]</text>
</revision>
</page>
<page>
<title>WHO</title>
<ns>0</ns>
<id>308</id>
<redirect title="World Health Organization" />
<revision>
<text xml:space="preserve">#REDIRECT [[World Health Organization]]</text>
</revision>
</page>
<page>
<title>AU</title>
<ns>0</ns>
<id>309</id>
<redirect title="African Union" />
<revision>
<text xml:space="preserve">#REDIRECT [[African Union]]</text>
</revision>
</page>
<page>
<title>IMF</title>
<ns>0</ns>
<id>310</id>
<redirect title="International Monetary Fund" />
<revision>
<text xml:space="preserve">#REDIRECT [[International Monetary Fund]]</text>
</revision>
</page>
<page>
<title>WTO</title>
<ns>0</ns>
<id>311</id>
<redirect title="World Trade Organization" />
<revision>
<text xml:space="preserve">#REDIRECT [[World Trade Organization]]</text>
</revision>
</page>
<page>
<title>OAS</title>
<ns>0</ns>
<id>312</id>
<redirect title="Organization of American States" />
<revision>
<text xml:space="preserve">#REDIRECT [[Organization of American States]]</text>
</revision>
</page>
</mediawiki>
