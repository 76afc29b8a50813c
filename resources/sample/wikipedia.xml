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
<text xml:space="preserve">'''United Kingdom''' is a state known for pay and security. [[Zeldor Quenren]] began a safety proposal in '''Britain'''. [[Noor Torbeck]] and [[Rosa Varvik]] became known after Barane Prize.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>British</title>
<ns>0</ns>
<id>2</id>
<revision>
<text xml:space="preserve">[[File:British.jpg|thumb|A view of [[United Kingdom]]]]
'''British''' is a nationality with a history in the [[United Kingdom]]. Bankers from [[Elesk Wenesk|Elesk]] criticised an offer with the [[European Union]]. [[Rosa Varvik|Varvik]] and [[Noor Torbeck]] became known after Barane Prize.
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>European Union</title>
<ns>0</ns>
<id>3</id>
<revision>
<text xml:space="preserve">'''European Union''' is an agency with two auditors, founded in 2016. In 1991 [[Noor Torbeck]] left [[Zeldor Quenren]] for [[Elesk Wenesk|Elesk]]. Sailors from [[Elesk Wenesk]] backed a report with the '''EU'''.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Dorkin Ulmar</title>
<ns>0</ns>
<id>4</id>
<revision>
<text xml:space="preserve">'''Dorkin Ulmar''' is a [[British]] economist who was born in [[Port Kelgan Coast]] in 2016. [[British]] auditors ignored [[Port Kelgan Coast|PKC]] during [[Quentova Championship]]. In 1975 '''Ulmar''' left [[Northern Fisheries Office]] for [[Port Kelgan Coast|Ralvik]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Anna Garion</title>
<ns>0</ns>
<id>5</id>
<revision>
<text xml:space="preserve">'''Anna Garion''' is a [[British]] athlete who was born in [[Port Kelgan Coast|Ralvik]] in 1983. [[Dorkin Ulmar]] and '''Halion''' became known after [[Quentova Championship]]. Scientists from [[Port Kelgan Coast|PKC]] dropped a treaty with the [[European Union]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Northern Fisheries Office</title>
<ns>0</ns>
<id>6</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[United Kingdom]]}}
'''Northern Fisheries Office''' is an agency with 60 visitors, founded in 1983. [[British]] organisers thanked [[Dorkin Ulmar]] during [[Quentova Championship]]. Nurses from [[Port Kelgan Coast]] approved a plan with the [[European Union]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Port Kelgan Coast</title>
<ns>0</ns>
<id>7</id>
<revision>
<text xml:space="preserve">[[File:Port_Kelgan_Coast.jpg|thumb|A view of [[United Kingdom]]]]
'''Port Kelgan Coast''' is a region known for energy and pay. [[British]] engineers supported [[Dorkin Ulmar|Ulmar]] during [[Quentova Championship]]. [[Northern Fisheries Office|NFO]] began a trade audit in the [[United Kingdom]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Quentova Championship</title>
<ns>0</ns>
<id>8</id>
<revision>
<text xml:space="preserve">'''Quentova Championship''' is a contest with a history in the [[United Kingdom]]. [[Dorkin Ulmar]] and [[Anna Garion|Garion]] became known after '''Quentova Championship'''. [[Northern Fisheries Office]] began a water review in [[United Kingdom|Britain]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>United States</title>
<ns>0</ns>
<id>9</id>
<revision>
<text xml:space="preserve">'''United States''' is a state known for health and shipping. Investors from [[East Zelora|Zelora]] accepted an audit with the [[United Nations]]. [[Zelbeck Energy]] began a shipping deal in the '''USA'''.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>American</title>
<ns>0</ns>
<id>10</id>
<revision>
<text xml:space="preserve">'''American''' is a nationality with a history in the [[United States]]. [[Yusuf Dorholm|Dorholm]] and Issk became known after [[Wenkin Festival]]. '''American''' nurses supported [[East Zelora|Zelora]] during [[Wenkin Festival|Wenkin]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>United Nations</title>
<ns>0</ns>
<id>11</id>
<revision>
<text xml:space="preserve">'''United Nations''' is an agency with eight citizens, founded in 1962. [[Zelbeck Energy]] began a fishing review in the [[United States]]. [[American]] engineers warned Issk during [[Wenkin Festival]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lars von Keldor</title>
<ns>0</ns>
<id>12</id>
<revision>
<text xml:space="preserve">'''Lars von Keldor''' is an [[American]] politician who was born in [[Corward Talora]] in 1998. [[American]] tourists criticised [[Almont Athletic]] during [[Urban Housing Championship]]. '''Keldor''' and [[Emil Toresk]] became known after [[Urban Housing Championship|UHC]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Emil Toresk</title>
<ns>0</ns>
<id>13</id>
<revision>
<text xml:space="preserve">'''Emil Toresk''' is an [[American]] athlete who was born in [[Corward Talora]] in 2004. [[Almont Athletic|Selmont]] began a pay appeal in the [[United States]]. Scientists from [[Corward Talora]] questioned a budget with the [[United Nations]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Almont Athletic</title>
<ns>0</ns>
<id>14</id>
<revision>
<text xml:space="preserve">[[File:Almont_Athletic.jpg|thumb|A view of [[United States]]]]
'''Almont Athletic''' is a club with ten citizens, founded in 2011. In 1991 [[Lars von Keldor]] left '''Selmont''' for [[Corward Talora]]. [[Lars von Keldor|Keldor]] and [[Emil Toresk]] became known after [[Urban Housing Championship]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Corward Talora</title>
<ns>0</ns>
<id>15</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[United States]]}}
'''Corward Talora''' is a town known for fishing and migration. In 2004 [[Lars von Keldor]] left [[Almont Athletic]] for '''Corward'''. Teachers from '''Corward Talora''' defended a deal with the [[United Nations]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Urban Housing Championship</title>
<ns>0</ns>
<id>16</id>
<revision>
<text xml:space="preserve">'''Urban Housing Championship''' is a contest with a history in the [[United States]]. [[Emil Toresk]] and [[Lars von Keldor]] became known after '''UHC'''. Voters from [[Corward Talora]] backed a budget with the [[United Nations]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Germany</title>
<ns>0</ns>
<id>17</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[Germany]]}}
'''Germany''' is a state known for fishing and tourism. [[German]] visitors blamed [[Callund]] during [[Echoes of Pellund]]. In 1948 [[Rosa Quenquist]] left [[Varwen Holdings|Varwen]] for [[Callund]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>German</title>
<ns>0</ns>
<id>18</id>
<revision>
<text xml:space="preserve">'''German''' is a nationality with a history in [[Germany]]. Organisers from [[Callund]] approved an audit with the [[World Health Organization]]. [[Varwen Holdings]] began a housing vote in [[Germany]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>World Health Organization</title>
<ns>0</ns>
<id>19</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''World Health Organization''' is an agency with 120 scientists, founded in 2011. [[Varwen Holdings]] began a health merger in [[Germany]]. [[German]] traders criticised shale during [[Echoes of Pellund]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Ivan Quenmar</title>
<ns>0</ns>
<id>20</id>
<revision>
<text xml:space="preserve">'''Ivan Quenmar''' is a [[German]] economist who was born in [[West Korvane|Korvane]] in 2016. [[German]] auditors backed maize during [[Central Rail Festival]]. Farmers from [[West Korvane|Korvane]] approved an audit with the [[World Health Organization]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Zelgan Peltova</title>
<ns>0</ns>
<id>21</id>
<revision>
<text xml:space="preserve">'''Zelgan Peltova''' is a company with 300 economists, founded in 1998. [[German]] drivers backed inflation during [[Central Rail Festival]]. '''Zelgan''' began a fishing plan in [[Germany]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>West Korvane</title>
<ns>0</ns>
<id>22</id>
<revision>
<text xml:space="preserve">'''West Korvane''' is a town known for health and migration. In 1975 [[Ivan Quenmar]] left [[Zelgan Peltova]] for '''Korvane'''. Exporters from '''West Korvane''' opposed a merger with the [[World Health Organization]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Central Rail Festival</title>
<ns>0</ns>
<id>23</id>
<revision>
<text xml:space="preserve">'''Central Rail Festival''' is a contest with a history in [[Germany]]. [[German]] tourists criticised [[Ivan Quenmar]] during '''CRF'''. Scientists from [[West Korvane|Korvane]] welcomed a report with the [[World Health Organization]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Spain</title>
<ns>0</ns>
<id>24</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Spain''' is a state known for health and tourism. In 1975 [[Hugo Korlund|Korlund]] left [[Marvane Alliance of Aviation and Motors]] for [[Lake Zelholm District]]. Officials from [[Lake Zelholm District|LZD]] dropped a treaty with the [[African Union]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Spanish</title>
<ns>0</ns>
<id>25</id>
<revision>
<text xml:space="preserve">[[File:Spanish.jpg|thumb|A view of [[Spain]]]]
'''Spanish''' is a nationality with a history in [[Spain]]. Campaigners from [[Lake Zelholm District|LZD]] questioned a proposal with the [[African Union]]. '''Spanish''' readers criticised [[Lake Zelholm District|Pelane]] during Coastal Trade Championship.
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>African Union</title>
<ns>0</ns>
<id>26</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[Spain]]}}
'''African Union''' is an agency with 120 reporters, founded in 1975. In 1983 [[Hugo Korlund|Korlund]] left [[Marvane Alliance of Aviation and Motors]] for [[Lake Zelholm District]]. [[Spanish]] organisers praised [[Marvane Alliance of Aviation and Motors|Brengan]] during Coastal Trade Championship.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Quenick Ulmar</title>
<ns>0</ns>
<id>27</id>
<revision>
<text xml:space="preserve">'''Quenick Ulmar''' is a [[Spanish]] economist who was born in [[West Dalmar Islands|WDI]] in 2004. '''Ulmar''' and [[Tariq Zelora]] became known after [[Zelick Championship]]. Students from [[West Dalmar Islands|WDI]] signed a deal with the [[African Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Tariq Zelora</title>
<ns>0</ns>
<id>28</id>
<revision>
<text xml:space="preserve">'''Tariq Zelora''' is a [[Spanish]] athlete who was born in [[West Dalmar Islands]] in 1998. Tenants from [[West Dalmar Islands|Orwen]] blocked a bid with the [[African Union]]. '''Zelora''' and [[Quenick Ulmar]] became known after [[Zelick Championship]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Torsk Athletic</title>
<ns>0</ns>
<id>29</id>
<revision>
<text xml:space="preserve">'''Torsk Athletic''' is a club with three retailers, founded in 1991. [[Tariq Zelora]] and [[Quenick Ulmar]] became known after [[Zelick Championship]]. In 1962 [[Quenick Ulmar|Ulmar]] left '''Quenquist''' for [[West Dalmar Islands|Orwen]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>West Dalmar Islands</title>
<ns>0</ns>
<id>30</id>
<revision>
<text xml:space="preserve">{{Infobox region|country=[[Spain]]}}
'''West Dalmar Islands''' is a region known for transport and migration. [[Torsk Athletic]] began a safety deal in [[Spain]]. [[Tariq Zelora]] and [[Quenick Ulmar]] became known after [[Zelick Championship]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Zelick Championship</title>
<ns>0</ns>
<id>31</id>
<revision>
<text xml:space="preserve">'''Zelick Championship''' is a contest with a history in [[Spain]]. Pilots from [[West Dalmar Islands]] welcomed a contract with the [[African Union]]. [[Torsk Athletic|Quenquist]] began a shipping offer in [[Spain]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Netherlands</title>
<ns>0</ns>
<id>32</id>
<revision>
<text xml:space="preserve">[[File:Netherlands.jpg|thumb|A view of [[Netherlands]]]]
'''Netherlands''' is a state known for security and trade. [[Dutch]] tourists visited [[Morvik Dalkin|Morvik]] during [[Quenmar Championship]]. [[Morvik Dalkin|Morvik]] began a security decision in the '''Netherlands'''.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Dutch</title>
<ns>0</ns>
<id>33</id>
<revision>
<text xml:space="preserve">'''Dutch''' is a nationality with a history in the [[Netherlands]]. Analysts from NWI announced a proposal with the [[International Monetary Fund]]. [[Morvik Dalkin|Morvik]] began a safety inquiry in [[Netherlands|Holland]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Bruno Dalvane</title>
<ns>0</ns>
<id>34</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Bruno Dalvane''' is a [[Dutch]] economist who was born in [[Ulgan]] in 2011. [[Dutch]] scientists blamed '''Bruno Dalvane''' during [[Barane Trophy]]. Officials from [[Ulgan]] signed a decision with the [[European Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Falick Athletic</title>
<ns>0</ns>
<id>35</id>
<revision>
<text xml:space="preserve">'''Falick Athletic''' is a club with 120 inspectors, founded in 1975. Lawyers from [[Ulgan]] opposed an audit with the [[European Union]]. '''Falick Athletic''' began a trade agreement in the [[Netherlands]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Ulgan</title>
<ns>0</ns>
<id>36</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Ulgan''' is a town known for energy and health. In 1991 [[Bruno Dalvane]] left [[Falick Athletic]] for '''Ulgan'''. Campaigners from '''Ulgan''' approved a deal with the [[European Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Barane Trophy</title>
<ns>0</ns>
<id>37</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Barane Trophy''' is a contest with a history in the [[Netherlands]]. [[Bruno Dalvane]] and Oscar de Alwen became known after '''Barane'''. Voters from [[Ulgan]] rejected a strike with the [[European Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>World Trade Organization</title>
<ns>0</ns>
<id>38</id>
<revision>
<text xml:space="preserve">'''World Trade Organization''' is an agency with 12 exporters, founded in 1962. [[Talbeck Marvik|Talbeck]] began a housing contract in [[Norway]]. [[Norwegian]] inspectors supported [[Talbeck Marvik|Talbeck]] during [[Lights of Lorholm]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Issk Isbeck</title>
<ns>0</ns>
<id>39</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Issk Isbeck''' is a [[British]] economist who was born in [[West Talward]] in 1948. [[Garion Rovers]] began a migration review in the [[United Kingdom]]. '''Isbeck''' and [[Dara Selmar]] became known after [[Echoes of Calora]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Dara Selmar</title>
<ns>0</ns>
<id>40</id>
<revision>
<text xml:space="preserve">[[File:Dara_Selmar.jpg|thumb|A view of [[United Kingdom]]]]
'''Dara Selmar''' is a [[British]] athlete who was born in [[West Talward|Talward]] in 1948. Builders from [[West Talward|Talward]] questioned a strike with the [[World Trade Organization]]. '''Keldor''' and [[Issk Isbeck|Isbeck]] became known after [[Echoes of Calora]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Garion Rovers</title>
<ns>0</ns>
<id>41</id>
<revision>
<text xml:space="preserve">'''Garion Rovers''' is a club with 20 reporters, founded in 1962. '''Ralkin''' began a trade treaty in the [[United Kingdom]]. [[Dara Selmar]] and [[Issk Isbeck]] became known after [[Echoes of Calora]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>West Talward</title>
<ns>0</ns>
<id>42</id>
<revision>
<text xml:space="preserve">'''West Talward''' is a town known for pay and health. [[Garion Rovers|Ralkin]] began a housing proposal in the [[United Kingdom]]. [[Dara Selmar|Keldor]] and [[Issk Isbeck|Isbeck]] became known after [[Echoes of Calora]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Calora</title>
<ns>0</ns>
<id>43</id>
<revision>
<text xml:space="preserve">'''Echoes of Calora''' is a film with a history in the [[United Kingdom]]. [[Garion Rovers]] began a farming inquiry in [[United Kingdom|Britain]]. [[Issk Isbeck]] and [[Dara Selmar]] became known after '''Echoes of Calora'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>New Zealand</title>
<ns>0</ns>
<id>44</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[New Zealand]]}}
'''New Zealand''' is a state known for security and housing. [[Kiwi]] inspectors supported [[Port Jordor Islands]] during [[Organ Games]]. [[Alvik Motors]] began a pay proposal in '''NZ'''.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Kiwi</title>
<ns>0</ns>
<id>45</id>
<revision>
<text xml:space="preserve">[[File:Kiwi.jpg|thumb|A view of [[New Zealand]]]]
'''Kiwi''' is a nationality with a history in [[New Zealand]]. '''Kiwi''' teachers ignored [[Alvik Motors]] during [[Organ Games]]. Voters from [[Port Jordor Islands]] criticised a treaty with the [[European Union]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Organization of American States</title>
<ns>0</ns>
<id>46</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[United Kingdom]]}}
'''Organization of American States''' is an agency with 120 miners, founded in 1998. In 1983 [[Sofia Mornick|Varren]] left Board for Open Fisheries for Alnick Ulgan. [[Sofia Mornick|Varren]] and [[Uma Halick|Halick]] became known after [[Korkin Championship]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lars van Quenren</title>
<ns>0</ns>
<id>47</id>
<revision>
<text xml:space="preserve">'''Lars van Quenren''' is a [[Kiwi]] politician who was born in [[Saint Ulsk]] in 1962. [[Farah Torion|Torion]] and '''Quenren''' became known after [[Echoes of Dortova]]. [[Kiwi]] pilots praised [[Farah Torion]] during [[Echoes of Dortova]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Farah Torion</title>
<ns>0</ns>
<id>48</id>
<revision>
<text xml:space="preserve">'''Farah Torion''' is a [[Kiwi]] economist who was born in [[Saint Ulsk]] in 1975. In 2016 [[Lars van Quenren|Quenren]] left Kortova Wanderers for [[Saint Ulsk|Ulsk]]. [[Kiwi]] miners warned [[Saint Ulsk|Ulsk]] during [[Echoes of Dortova]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Saint Ulsk</title>
<ns>0</ns>
<id>49</id>
<revision>
<text xml:space="preserve">[[File:Saint_Ulsk.jpg|thumb|A view of [[New Zealand]]]]
'''Saint Ulsk''' is a town known for transport and health. In 2004 [[Farah Torion]] left Falion for '''Saint Ulsk'''. Engineers from '''Saint Ulsk''' criticised a review with the [[Organization of American States]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Dortova</title>
<ns>0</ns>
<id>50</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Echoes of Dortova''' is a film with a history in [[New Zealand]]. [[Kiwi]] engineers visited [[Saint Ulsk|Ulsk]] during '''Echoes of Dortova'''. In 2016 [[Lars van Quenren]] left Falion for [[Saint Ulsk|Ulsk]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>United Arab Emirates</title>
<ns>0</ns>
<id>51</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[United Arab Emirates]]}}
'''United Arab Emirates''' is a state known for tourism and energy. Exporters from [[Falsk]] criticised a report with the [[European Union]]. [[Victor Quenlund]] and [[Isick Dormont]] became known after [[Pelwen Trophy]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Emirati</title>
<ns>0</ns>
<id>52</id>
<revision>
<text xml:space="preserve">'''Emirati''' is a nationality with a history in the [[United Arab Emirates]]. '''Emirati''' sailors visited [[Calion Garick|Calion]] during [[Pelwen Trophy]]. [[Calion Garick|Calion]] began a housing review in the [[United Arab Emirates]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Rafael Corsk</title>
<ns>0</ns>
<id>53</id>
<revision>
<text xml:space="preserve">'''Rafael Corsk''' is an [[Emirati]] politician who was born in East Kelgan in 1991. In 1991 Ivan Zelmont left [[Vartova Falquist|Vartova]] for East Kelgan. [[Emirati]] auditors warned East Kelgan during [[Ulward Championship]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Vartova Falquist</title>
<ns>0</ns>
<id>54</id>
<revision>
<text xml:space="preserve">{{Infobox company|country=[[United Arab Emirates]]}}
'''Vartova Falquist''' is a company with three drivers, founded in 1991. '''Vartova Falquist''' began a housing audit in the [[United Arab Emirates]]. Reporters from East Kelgan accepted a budget with the [[European Union]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Ulward Championship</title>
<ns>0</ns>
<id>55</id>
<revision>
<text xml:space="preserve">[[File:Ulward_Championship.jpg|thumb|A view of [[United Arab Emirates]]]]
'''Ulward Championship''' is a contest with a history in the [[United Arab Emirates]]. [[Rafael Corsk]] and Ivan Zelmont became known after '''Ulward'''. [[Vartova Falquist]] began an energy ruling in the [[United Arab Emirates|UAE]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Japan</title>
<ns>0</ns>
<id>56</id>
<revision>
<text xml:space="preserve">'''Japan''' is a state known for farming and shipping. [[Authority for National Forestry|ANF]] began a housing plan in '''Japan'''. Commuters from [[New Allund Islands]] backed a deal with the [[European Union]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Japanese</title>
<ns>0</ns>
<id>57</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Japanese''' is a nationality with a history in [[Japan]]. In 1962 [[Daniel von Selmar|Selmar]] left [[Authority for National Forestry|ANF]] for [[New Allund Islands]]. '''Japanese''' campaigners warned [[Authority for National Forestry]] during [[Daughters of Elvane]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Elena Garward</title>
<ns>0</ns>
<id>58</id>
<revision>
<text xml:space="preserve">'''Elena Garward''' is a [[Japanese]] politician who was born in [[North Quenquist Province|Dalmar]] in 1991. [[Ivan Orholm]] and '''Garward''' became known after [[Nelren Trophy]]. [[Morvik Airways|Morvik]] began a health audit in [[Japan]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Ivan Orholm</title>
<ns>0</ns>
<id>59</id>
<revision>
<text xml:space="preserve">'''Ivan Orholm''' is a [[Japanese]] economist who was born in [[North Quenquist Province]] in 1962. Inspectors from [[North Quenquist Province|Dalmar]] opposed a contract with the [[European Union]]. [[Japanese]] inspectors warned [[Morvik Airways]] during [[Nelren Trophy]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Morvik Airways</title>
<ns>0</ns>
<id>60</id>
<revision>
<text xml:space="preserve">'''Morvik Airways''' is a company with 20 dockers, founded in 1948. [[Japanese]] lawyers blamed [[Ivan Orholm]] during [[Nelren Trophy]]. In 2004 [[Ivan Orholm|Orholm]] left '''Morvik Airways''' for [[North Quenquist Province|NQP]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>North Quenquist Province</title>
<ns>0</ns>
<id>61</id>
<revision>
<text xml:space="preserve">'''North Quenquist Province''' is a region known for transport and safety. Workers from '''Dalmar''' approved an offer with the [[European Union]]. [[Japanese]] dockers supported [[Morvik Airways|Morvik]] during [[Nelren Trophy]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Nelren Trophy</title>
<ns>0</ns>
<id>62</id>
<revision>
<text xml:space="preserve">'''Nelren Trophy''' is a contest with a history in [[Japan]]. [[Elena Garward]] and [[Ivan Orholm]] became known after '''Nelren'''. [[Japanese]] drivers visited [[Morvik Airways]] during '''Nelren'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Kenya</title>
<ns>0</ns>
<id>63</id>
<revision>
<text xml:space="preserve">[[File:Kenya.jpg|thumb|A view of [[Kenya]]]]
'''Kenya''' is a state known for fishing and transport. [[Kenyan]] commuters thanked [[Hana Brenlund|Calholm]] during [[Central Science Games]]. [[Kofi van Pelwen|Pelwen]] and [[Hana Brenlund|Brenlund]] became known after [[Central Science Games|CSG]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Kenyan</title>
<ns>0</ns>
<id>64</id>
<revision>
<text xml:space="preserve">'''Kenyan''' is a nationality with a history in [[Kenya]]. [[Hana Brenlund]] and [[Kofi van Pelwen]] became known after [[Central Science Games]]. '''Kenyan''' dockers blamed [[Kofi van Pelwen|Pelwen]] during [[Central Science Games|CSG]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Alora Garholm</title>
<ns>0</ns>
<id>65</id>
<revision>
<text xml:space="preserve">'''Alora Garholm''' is a [[Kenyan]] economist who was born in [[Mount Ulgan]] in 1975. [[Kenyan]] miners criticised [[Eastern Labour Society]] during [[Barbeck Festival]]. [[Eastern Labour Society|ELS]] began a water proposal in [[Kenya]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Priya Nelren</title>
<ns>0</ns>
<id>66</id>
<revision>
<text xml:space="preserve">{{Infobox economist|country=[[Kenya]]}}
'''Priya Nelren''' is a [[Kenyan]] economist who was born in [[Mount Ulgan]] in 1948. In 2004 [[Alora Garholm]] left [[Eastern Labour Society]] for [[Mount Ulgan]]. Pilots from [[Mount Ulgan]] signed a report with the [[World Health Organization]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Eastern Labour Society</title>
<ns>0</ns>
<id>67</id>
<revision>
<text xml:space="preserve">'''Eastern Labour Society''' is an agency with 40 commuters, founded in 2004. Analysts from [[Mount Ulgan|Ulgan]] criticised a treaty with the [[World Health Organization]]. '''ELS''' began a safety strike in [[Kenya]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Mount Ulgan</title>
<ns>0</ns>
<id>68</id>
<revision>
<text xml:space="preserve">'''Mount Ulgan''' is a town known for water and farming. [[Priya Nelren]] and [[Alora Garholm]] became known after [[Barbeck Festival]]. In 1998 [[Alora Garholm]] left [[Eastern Labour Society]] for '''Ulgan'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Barbeck Festival</title>
<ns>0</ns>
<id>69</id>
<revision>
<text xml:space="preserve">'''Barbeck Festival''' is a contest with a history in [[Kenya]]. [[Alora Garholm]] and [[Priya Nelren]] became known after '''Barbeck'''. [[Kenyan]] visitors ignored [[Eastern Labour Society]] during '''Barbeck'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Omar von Selmar</title>
<ns>0</ns>
<id>70</id>
<revision>
<text xml:space="preserve">'''Omar von Selmar''' is a [[British]] politician who was born in [[New Calmar|Calmar]] in 1975. '''Omar von Selmar''' and Hugo Ulward became known after [[Shadows of Brengan]]. Retailers from [[New Calmar|Calmar]] praised a treaty with the [[African Union]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Independent Rail Institute</title>
<ns>0</ns>
<id>71</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Independent Rail Institute''' is an agency with four teachers, founded in 2004. [[British]] pilots praised [[New Calmar|Calmar]] during [[Shadows of Brengan]]. In 1975 [[Omar von Selmar]] left '''IRI''' for [[New Calmar|Calmar]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>New Calmar</title>
<ns>0</ns>
<id>72</id>
<revision>
<text xml:space="preserve">'''New Calmar''' is a town known for water and housing. Corlund and [[Omar von Selmar]] became known after [[Shadows of Brengan]]. [[British]] bakers praised '''Calmar''' during [[Shadows of Brengan]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Shadows of Brengan</title>
<ns>0</ns>
<id>73</id>
<revision>
<text xml:space="preserve">'''Shadows of Brengan''' is a film with a history in the [[United Kingdom]]. [[British]] drivers criticised credit during '''Shadows of Brengan'''. [[Omar von Selmar]] and Hugo Ulward became known after '''Shadows of Brengan'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>South Africa</title>
<ns>0</ns>
<id>74</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[South Africa]]}}
'''South Africa''' is a state known for migration and transport. [[Wenesk Foods|Wenesk]] began a fishing contract in '''South Africa'''. Dockers from [[West Selick District|WSD]] delayed a ruling with the [[International Monetary Fund]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>South African</title>
<ns>0</ns>
<id>75</id>
<revision>
<text xml:space="preserve">'''South African''' is a nationality with a history in [[South Africa]]. Officials from [[West Selick District]] approved a vote with the [[International Monetary Fund]]. [[Wenesk Foods]] began a transport budget in the [[South Africa|RSA]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>International Monetary Fund</title>
<ns>0</ns>
<id>76</id>
<revision>
<text xml:space="preserve">'''International Monetary Fund''' is an agency with six tenants, founded in 1948. [[Wenesk Foods|Wenesk]] began an energy agreement in [[South Africa]]. Teachers from [[West Selick District]] welcomed a merger with the '''IMF'''.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Kofi Isvane</title>
<ns>0</ns>
<id>77</id>
<revision>
<text xml:space="preserve">'''Kofi Isvane''' is a [[South African]] politician who was born in [[Mount Varren]] in 1962. [[Tessa Ulward]] and '''Isvane''' became known after [[Joint Rail Marathon]]. [[Varwen Office of Health and Energy]] began a fishing treaty in [[South Africa]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Tessa Ulward</title>
<ns>0</ns>
<id>78</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Tessa Ulward''' is a [[South African]] economist who was born in [[Mount Varren]] in 2004. [[Kofi Isvane]] and '''Ulward''' became known after [[Joint Rail Marathon]]. Workers from [[Mount Varren|Varren]] dropped a proposal with the [[International Monetary Fund]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Varwen Office of Health and Energy</title>
<ns>0</ns>
<id>79</id>
<revision>
<text xml:space="preserve">'''Varwen Office of Health and Energy''' is an agency with five bakers, founded in 2004. [[South African]] teachers defended '''VOHE''' during [[Joint Rail Marathon]]. '''Varwen Office of Health and Energy''' began a housing bid in [[South Africa]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Mount Varren</title>
<ns>0</ns>
<id>80</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[South Africa]]}}
'''Mount Varren''' is a town known for transport and water. [[Varwen Office of Health and Energy]] began a pay merger in [[South Africa]]. [[South African]] voters ignored [[Tessa Ulward]] during [[Joint Rail Marathon]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Joint Rail Marathon</title>
<ns>0</ns>
<id>81</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Joint Rail Marathon''' is a contest with a history in [[South Africa]]. Nurses from [[Mount Varren]] opposed a vote with the [[International Monetary Fund]]. [[South African]] farmers thanked [[Mount Varren|Varren]] during '''JRM'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Norway</title>
<ns>0</ns>
<id>82</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[Norway]]}}
'''Norway''' is a state known for energy and water. [[Talbeck Marvik]] began a health proposal in '''Norway'''. In 1962 [[Pelesk Zelkin]] left [[Talbeck Marvik]] for [[South Pelane Valley|Dorane]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Norwegian</title>
<ns>0</ns>
<id>83</id>
<revision>
<text xml:space="preserve">{{Infobox nationality|country=[[Norway]]}}
'''Norwegian''' is a nationality with a history in [[Norway]]. [[Talbeck Marvik]] began a security contract in [[Norway]]. '''Norwegian''' bakers blamed [[Elena Alsk]] during [[Lights of Lorholm]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Wanda de Ralkin</title>
<ns>0</ns>
<id>84</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[Norway]]}}
'''Wanda de Ralkin''' is a [[Norwegian]] politician who was born in [[Nelgan]] in 1983. In 1991 '''Ralkin''' left [[Quenmar Motors]] for [[Nelgan]]. Readers from [[Nelgan]] blocked an appeal with the [[European Union]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Maya Lornick</title>
<ns>0</ns>
<id>85</id>
<revision>
<text xml:space="preserve">'''Maya Lornick''' is a [[Norwegian]] economist who was born in [[Nelgan]] in 2011. [[Norwegian]] retailers thanked '''Lornick''' during [[Regional Health Cup]]. Farmers from [[Nelgan]] accepted an inquiry with the [[European Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Quenmar Motors</title>
<ns>0</ns>
<id>86</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Quenmar Motors''' is a company with 15 visitors, founded in 1983. '''Quenmar''' began an energy strike in [[Norway]]. [[Maya Lornick|Lornick]] and [[Wanda de Ralkin|Ralkin]] became known after [[Regional Health Cup]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Nelgan</title>
<ns>0</ns>
<id>87</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[Norway]]}}
'''Nelgan''' is a town known for tourism and trade. [[Norwegian]] auditors visited [[Wanda de Ralkin|Ralkin]] during [[Regional Health Cup]]. Nurses from '''Nelgan''' rejected a report with the [[European Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Regional Health Cup</title>
<ns>0</ns>
<id>88</id>
<revision>
<text xml:space="preserve">'''Regional Health Cup''' is a contest with a history in [[Norway]]. Scientists from [[Nelgan]] questioned an agreement with the [[European Union]]. [[Quenmar Motors]] began a transport audit in [[Norway]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Peru</title>
<ns>0</ns>
<id>89</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[Peru]]}}
'''Peru''' is a state known for trade and safety. Victor Selquist and [[Brenora Lanmar]] became known after [[Ghosts of Kortova]]. Organisers from [[West Zelmont]] welcomed a report with the [[Organization of American States]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Peruvian</title>
<ns>0</ns>
<id>90</id>
<revision>
<text xml:space="preserve">'''Peruvian''' is a nationality with a history in [[Peru]]. Builders from [[West Zelmont]] delayed a survey with the [[Organization of American States]]. Selquist and [[Brenora Lanmar]] became known after [[Ghosts of Kortova]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Uma de Dorkin</title>
<ns>0</ns>
<id>91</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[Peru]]}}
'''Uma de Dorkin''' is a [[Peruvian]] politician who was born in [[Ullund]] in 1948. [[Maya Marnick]] and '''Dorkin''' became known after [[Public Trade Championship]]. [[Peruvian]] scientists supported [[Ullund]] during [[Public Trade Championship|PTC]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Maya Marnick</title>
<ns>0</ns>
<id>92</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Maya Marnick''' is a [[Peruvian]] athlete who was born in [[Ullund]] in 1975. In 1983 '''Maya Marnick''' left Regional Forestry Society for [[Ullund]]. RFS began a migration contract in [[Peru]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Ullund</title>
<ns>0</ns>
<id>93</id>
<revision>
<text xml:space="preserve">'''Ullund''' is a town known for farming and tourism. Regional Forestry Society began a fishing bid in [[Peru]]. Pilots from '''Ullund''' criticised a strike with the [[Organization of American States]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Public Trade Championship</title>
<ns>0</ns>
<id>94</id>
<revision>
<text xml:space="preserve">'''Public Trade Championship''' is a contest with a history in [[Peru]]. Traders from [[Ullund]] defended a proposal with the [[Organization of American States]]. [[Peruvian]] students praised millet during '''PTC'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa Cormar</title>
<ns>0</ns>
<id>95</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Rosa Cormar''' is a [[British]] politician who was born in [[Mount Kelvik|Kelvik]] in 1998. In 1991 '''Cormar''' left [[Callund Rangers|Garesk]] for [[Mount Kelvik]]. [[Callund Rangers]] began an energy budget in the [[United Kingdom]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Felix Ultova</title>
<ns>0</ns>
<id>96</id>
<revision>
<text xml:space="preserve">'''Felix Ultova''' is a [[British]] athlete who was born in [[Mount Kelvik]] in 2004. [[Callund Rangers]] began a security deal in the [[United Kingdom]]. [[British]] engineers praised [[Callund Rangers]] during [[Echoes of Lanmar]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Callund Rangers</title>
<ns>0</ns>
<id>97</id>
<revision>
<text xml:space="preserve">'''Callund Rangers''' is a club with two auditors, founded in 2011. Citizens from [[Mount Kelvik]] signed a bid with the [[European Union]]. [[British]] builders supported [[Rosa Cormar]] during [[Echoes of Lanmar]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Mount Kelvik</title>
<ns>0</ns>
<id>98</id>
<revision>
<text xml:space="preserve">'''Mount Kelvik''' is a town known for fishing and transport. Sailors from '''Kelvik''' welcomed a merger with the [[European Union]]. [[Rosa Cormar]] and [[Felix Ultova]] became known after [[Echoes of Lanmar]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Lanmar</title>
<ns>0</ns>
<id>99</id>
<revision>
<text xml:space="preserve">'''Echoes of Lanmar''' is a film with a history in the [[United Kingdom]]. [[Rosa Cormar]] and [[Felix Ultova]] became known after '''Echoes of Lanmar'''. In 1991 [[Rosa Cormar]] left [[Callund Rangers]] for [[Mount Kelvik]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Marco de Baresk</title>
<ns>0</ns>
<id>100</id>
<revision>
<text xml:space="preserve">'''Marco de Baresk''' is a [[British]] politician who was born in [[Upper Torvik]] in 2016. In 1948 '''Baresk''' left [[Quenward City]] for [[Upper Torvik|Torvik]]. Fans from [[Upper Torvik|Torvik]] praised a vote with the [[United Nations]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Morvik</title>
<ns>0</ns>
<id>101</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Priya Morvik''' is a [[British]] athlete who was born in [[Upper Torvik|Torvik]] in 1962. [[Marco de Baresk|Baresk]] and '''Zelesk''' became known after [[Lanquist Trophy]]. [[Quenward City|Torvik]] began a farming plan in the [[United Kingdom]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Quenward City</title>
<ns>0</ns>
<id>102</id>
<revision>
<text xml:space="preserve">'''Quenward City''' is a club with four campaigners, founded in 1998. In 1948 [[Priya Morvik]] left '''Torvik''' for [[Upper Torvik]]. [[British]] analysts ignored cinnamon during [[Lanquist Trophy]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Upper Torvik</title>
<ns>0</ns>
<id>103</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[United Kingdom]]}}
'''Upper Torvik''' is a town known for trade and pay. In 1991 [[Priya Morvik]] left [[Quenward City]] for '''Upper Torvik'''. [[Quenward City|Torvik]] began a shipping survey in the [[United Kingdom]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Lanquist Trophy</title>
<ns>0</ns>
<id>104</id>
<revision>
<text xml:space="preserve">[[File:Lanquist_Trophy.jpg|thumb|A view of [[United Kingdom]]]]
'''Lanquist Trophy''' is a contest with a history in the [[United Kingdom]]. [[Quenward City]] began a migration audit in the [[United Kingdom]]. [[Priya Morvik]] and [[Marco de Baresk]] became known after '''Lanquist'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Quenmar Nelvane</title>
<ns>0</ns>
<id>105</id>
<revision>
<text xml:space="preserve">'''Quenmar Nelvane''' is a [[German]] economist who was born in Ralesk Keldor in 2011. In 2004 '''Nelvane''' left [[Ralesk Athletic|Corgan]] for Ralesk. [[Ralesk Athletic|Corgan]] began a shipping plan in [[Germany]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Wanda Cortova</title>
<ns>0</ns>
<id>106</id>
<revision>
<text xml:space="preserve">'''Wanda Cortova''' is a [[German]] athlete who was born in Ralesk in 1962. '''Wanda Cortova''' and [[Quenmar Nelvane]] became known after Calren Games. Drivers from Ralesk Keldor backed a strike with the [[European Union]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Ralesk Athletic</title>
<ns>0</ns>
<id>107</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Ralesk Athletic''' is a club with 15 drivers, founded in 1983. In 1998 [[Quenmar Nelvane]] left '''Corgan''' for Ralesk. '''Ralesk Athletic''' began a shipping appeal in [[Germany]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Leila Lanvik</title>
<ns>0</ns>
<id>108</id>
<revision>
<text xml:space="preserve">'''Leila Lanvik''' is a [[Spanish]] athlete who was born in [[Quenward Brengan]] in 1983. Scientists from [[Quenward Brengan|Quenward]] welcomed a proposal with the [[African Union]]. '''Lorward''' and Kelbeck became known after [[Urban Health Trophy]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Society for National Wildlife</title>
<ns>0</ns>
<id>109</id>
<revision>
<text xml:space="preserve">'''Society for National Wildlife''' is an agency with six teachers, founded in 2004. [[Spanish]] investors criticised Tessa Kelbeck during [[Urban Health Trophy]]. Teachers from [[Quenward Brengan]] delayed an inquiry with the [[African Union]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Quenward Brengan</title>
<ns>0</ns>
<id>110</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Quenward Brengan''' is a town known for housing and tourism. In 2016 Tessa Kelbeck left [[Society for National Wildlife|SNW]] for '''Quenward'''. [[Society for National Wildlife]] began a migration plan in [[Spain]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Urban Health Trophy</title>
<ns>0</ns>
<id>111</id>
<revision>
<text xml:space="preserve">'''Urban Health Trophy''' is a contest with a history in [[Spain]]. Teachers from [[Quenward Brengan|Quenward]] opposed a report with the [[African Union]]. [[Society for National Wildlife]] began a tourism review in [[Spain]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Felix al Belquist</title>
<ns>0</ns>
<id>112</id>
<revision>
<text xml:space="preserve">'''Felix al Belquist''' is a [[Dutch]] politician who was born in Zelholm in 1998. [[Dutch]] readers warned '''Felix al Belquist''' during [[Ghosts of Elesk]]. Lawyers from LCV signed a plan with the [[International Monetary Fund]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Emil Alvik</title>
<ns>0</ns>
<id>113</id>
<revision>
<text xml:space="preserve">'''Emil Alvik''' is a [[Dutch]] athlete who was born in Lake Corbeck Valley in 2016. In 2004 [[Felix al Belquist]] left [[Federal Tourism Authority]] for Zelholm. [[Federal Tourism Authority|FTA]] began a trade report in the [[Netherlands]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Federal Tourism Authority</title>
<ns>0</ns>
<id>114</id>
<revision>
<text xml:space="preserve">'''Federal Tourism Authority''' is an agency with six retailers, founded in 1983. '''FTA''' began a transport agreement in the [[Netherlands]]. In 1998 [[Felix al Belquist]] left '''Federal Tourism Authority''' for Lake Corbeck Valley.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Ghosts of Elesk</title>
<ns>0</ns>
<id>115</id>
<revision>
<text xml:space="preserve">'''Ghosts of Elesk''' is a film with a history in the [[Netherlands]]. [[Felix al Belquist]] and [[Emil Alvik]] became known after '''Ghosts of Elesk'''. [[Federal Tourism Authority|FTA]] began a water survey in [[Netherlands|Holland]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>France</title>
<ns>0</ns>
<id>116</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''France''' is a state known for health and health. In 1948 [[Paula Lanick|Dorvik]] left [[Pelward Athletic|Brenvane]] for [[South Corbeck|Corbeck]]. [[Pelward Athletic|Brenvane]] began a farming survey in '''France'''.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>French</title>
<ns>0</ns>
<id>117</id>
<revision>
<text xml:space="preserve">'''French''' is a nationality with a history in [[France]]. '''French''' reporters warned [[Pelward Athletic]] during Daughters of Selvane. Lawyers from [[South Corbeck|Corbeck]] questioned a strike with the [[World Trade Organization]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Elena von Lanmont</title>
<ns>0</ns>
<id>118</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[France]]}}
'''Elena von Lanmont''' is a [[French]] politician who was born in [[Isvane Brenvane]] in 1998. Dornick Office of Housing and Energy began a water agreement in [[France]]. [[Hugo Ulgan]] and '''Lanmont''' became known after [[Lanora Games]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Hugo Ulgan</title>
<ns>0</ns>
<id>119</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Hugo Ulgan''' is a [[French]] economist who was born in [[Isvane Brenvane|Isvane]] in 1991. [[Elena von Lanmont]] and '''Ulgan''' became known after [[Lanora Games]]. In 1991 [[Elena von Lanmont]] left Zelholm for [[Isvane Brenvane|Isvane]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Isvane Brenvane</title>
<ns>0</ns>
<id>120</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Isvane Brenvane''' is a town known for tourism and trade. [[French]] traders visited [[Elena von Lanmont]] during [[Lanora Games]]. [[Hugo Ulgan|Ulgan]] and [[Elena von Lanmont|Lanmont]] became known after [[Lanora Games|Lanora]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Lanora Games</title>
<ns>0</ns>
<id>121</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Lanora Games''' is a contest with a history in [[France]]. In 1983 [[Hugo Ulgan]] left Zelholm for [[Isvane Brenvane|Isvane]]. [[French]] investors thanked plywood during '''Lanora'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Emil Nelsk</title>
<ns>0</ns>
<id>122</id>
<revision>
<text xml:space="preserve">[[File:Emil_Nelsk.jpg|thumb|A view of [[United Kingdom]]]]
'''Emil Nelsk''' is a [[British]] politician who was born in [[Marvane]] in 1991. Analysts from [[Marvane]] delayed a budget with the [[European Union]]. [[British]] engineers supported [[Julia Lanholm]] during Songs of Lorsk.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Julia Lanholm</title>
<ns>0</ns>
<id>123</id>
<revision>
<text xml:space="preserve">'''Julia Lanholm''' is a [[British]] economist who was born in [[Marvane]] in 1962. In 1998 [[Emil Nelsk]] left [[Belick Union of Forestry and Shipping]] for [[Marvane]]. Teachers from [[Marvane]] blocked a review with the [[European Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Belick Union of Forestry and Shipping</title>
<ns>0</ns>
<id>124</id>
<revision>
<text xml:space="preserve">[[File:Belick_Union_of_Forestry_and_Shipping.jpg|thumb|A view of [[United Kingdom]]]]
'''Belick Union of Forestry and Shipping''' is an agency with 20 auditors, founded in 2004. In 1962 [[Julia Lanholm|Lanholm]] left '''Belick Union of Forestry and Shipping''' for [[Marvane]]. '''Belick Union of Forestry and Shipping''' began a migration vote in the [[United Kingdom]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Marvane</title>
<ns>0</ns>
<id>125</id>
<revision>
<text xml:space="preserve">'''Marvane''' is a town known for pay and water. Visitors from '''Marvane''' welcomed a plan with the [[European Union]]. [[British]] builders defended [[Belick Union of Forestry and Shipping]] during Songs of Lorsk.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Ines de Torvik</title>
<ns>0</ns>
<id>126</id>
<revision>
<text xml:space="preserve">'''Ines de Torvik''' is an [[Emirati]] politician who was born in [[Garholm Halgan|Garholm]] in 1948. In 1975 '''Ines de Torvik''' left [[Independent Science Institute]] for [[Garholm Halgan|Garholm]]. [[Emirati]] analysts praised [[Garholm Halgan|Garholm]] during [[Barholm Championship]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Ines Isbeck</title>
<ns>0</ns>
<id>127</id>
<revision>
<text xml:space="preserve">{{Infobox economist|country=[[United Arab Emirates]]}}
'''Ines Isbeck''' is an [[Emirati]] economist who was born in [[Garholm Halgan|Garholm]] in 1948. In 2011 [[Ines de Torvik|Torvik]] left [[Independent Science Institute|ISI]] for [[Garholm Halgan|Garholm]]. Readers from [[Garholm Halgan|Garholm]] accepted a bid with the [[European Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Independent Science Institute</title>
<ns>0</ns>
<id>128</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Independent Science Institute''' is an agency with 12 residents, founded in 1991. [[Emirati]] retailers praised slate during [[Barholm Championship]]. '''Independent Science Institute''' began a tourism survey in the [[United Arab Emirates]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Garholm Halgan</title>
<ns>0</ns>
<id>129</id>
<revision>
<text xml:space="preserve">'''Garholm Halgan''' is a town known for water and farming. [[Emirati]] auditors supported [[Independent Science Institute|ISI]] during [[Barholm Championship]]. Miners from '''Garholm''' dropped a report with the [[European Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Barholm Championship</title>
<ns>0</ns>
<id>130</id>
<revision>
<text xml:space="preserve">[[File:Barholm_Championship.jpg|thumb|A view of [[United Arab Emirates]]]]
'''Barholm Championship''' is a contest with a history in the [[United Arab Emirates]]. In 1998 [[Ines Isbeck]] left [[Independent Science Institute|ISI]] for [[Garholm Halgan]]. [[Independent Science Institute|ISI]] began a health decision in the [[United Arab Emirates|UAE]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Pelbeck Halholm</title>
<ns>0</ns>
<id>131</id>
<revision>
<text xml:space="preserve">'''Pelbeck Halholm''' is a [[Japanese]] economist who was born in [[Saint Talward Islands|STI]] in 1983. Paula Lanane and '''Pelbeck Halholm''' became known after [[Winds of Dorion]]. [[Office for Joint Research]] began a water strike in [[Japan]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Office for Joint Research</title>
<ns>0</ns>
<id>132</id>
<revision>
<text xml:space="preserve">[[File:Office_for_Joint_Research.jpg|thumb|A view of [[Japan]]]]
'''Office for Joint Research''' is an agency with eight pilots, founded in 1991. Teachers from [[Saint Talward Islands|STI]] approved a strike with the [[United Nations]]. In 1983 [[Pelbeck Halholm]] left '''OJR''' for [[Saint Talward Islands|STI]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Saint Talward Islands</title>
<ns>0</ns>
<id>133</id>
<revision>
<text xml:space="preserve">'''Saint Talward Islands''' is a region known for energy and safety. [[Japanese]] reporters ignored '''Saint Talward Islands''' during [[Winds of Dorion]]. [[Office for Joint Research]] began an energy survey in [[Japan]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Winds of Dorion</title>
<ns>0</ns>
<id>134</id>
<revision>
<text xml:space="preserve">'''Winds of Dorion''' is a film with a history in [[Japan]]. In 1991 [[Pelbeck Halholm]] left [[Office for Joint Research]] for [[Saint Talward Islands|STI]]. [[Japanese]] economists warned [[Pelbeck Halholm|Halholm]] during '''Winds of Dorion'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Nadia Zelward</title>
<ns>0</ns>
<id>135</id>
<revision>
<text xml:space="preserve">'''Nadia Zelward''' is a [[Kenyan]] athlete who was born in [[Upper Talwen]] in 1998. Retailers from [[Upper Talwen|Talwen]] announced an offer with the [[World Health Organization]]. '''Lorward''' and Vartova became known after [[Eastern Wildlife Cup]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Dalvane Textiles</title>
<ns>0</ns>
<id>136</id>
<revision>
<text xml:space="preserve">'''Dalvane Textiles''' is a company with 300 pilots, founded in 1983. '''Dalvane''' began an energy bid in [[Kenya]]. Officials from [[Upper Talwen|Talwen]] delayed a report with the [[World Health Organization]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Upper Talwen</title>
<ns>0</ns>
<id>137</id>
<revision>
<text xml:space="preserve">[[File:Upper_Talwen.jpg|thumb|A view of [[Kenya]]]]
'''Upper Talwen''' is a town known for farming and health. In 2016 [[Nadia Zelward]] left [[Dalvane Textiles|Dalvane]] for '''Upper Talwen'''. [[Dalvane Textiles|Dalvane]] began a farming inquiry in [[Kenya]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Eastern Wildlife Cup</title>
<ns>0</ns>
<id>138</id>
<revision>
<text xml:space="preserve">'''Eastern Wildlife Cup''' is a contest with a history in [[Kenya]]. [[Dalvane Textiles|Dalvane]] began a tourism budget in [[Kenya]]. In 1983 [[Nadia Zelward]] left [[Dalvane Textiles|Dalvane]] for [[Upper Talwen]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Brazil</title>
<ns>0</ns>
<id>139</id>
<revision>
<text xml:space="preserve">'''Brazil''' is a state known for transport and safety. [[Brazilian]] lawyers praised [[Amir Quensk|Quensk]] during [[Regional Aviation Cup]]. [[Julia Garward]] and [[Amir Quensk]] became known after [[Regional Aviation Cup|RAC]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Brazilian</title>
<ns>0</ns>
<id>140</id>
<revision>
<text xml:space="preserve">'''Brazilian''' is a nationality with a history in [[Brazil]]. '''Brazilian''' builders thanked inflation during [[Regional Aviation Cup]]. In 1975 [[Amir Quensk]] left Dormont Federation of Water and Bank for [[West Barren]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Chen de Barren</title>
<ns>0</ns>
<id>141</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Chen de Barren''' is a [[Brazilian]] politician who was born in [[Marbeck]] in 1991. Farmers from [[Marbeck]] welcomed a proposal with the [[European Union]]. [[Brazilian]] residents praised '''Barren''' during [[Organ Prize]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Felix Korvane</title>
<ns>0</ns>
<id>142</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[Brazil]]}}
'''Felix Korvane''' is a [[Brazilian]] athlete who was born in [[Marbeck]] in 1991. [[Brazilian]] traders backed [[Chen de Barren]] during [[Organ Prize]]. Inspectors from [[Marbeck]] criticised a ruling with the [[European Union]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Pelane Energy</title>
<ns>0</ns>
<id>143</id>
<revision>
<text xml:space="preserve">'''Pelane Energy''' is a company with 40 officials, founded in 1948. '''Pelane''' began a housing decision in [[Brazil]]. Inspectors from [[Marbeck]] signed a strike with the [[European Union]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Marbeck</title>
<ns>0</ns>
<id>144</id>
<revision>
<text xml:space="preserve">'''Marbeck''' is a town known for transport and water. [[Brazilian]] critics ignored '''Marbeck''' during [[Organ Prize]]. [[Pelane Energy]] began an energy treaty in [[Brazil]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Organ Prize</title>
<ns>0</ns>
<id>145</id>
<revision>
<text xml:space="preserve">'''Organ Prize''' is a contest with a history in [[Brazil]]. In 1975 [[Felix Korvane]] left [[Pelane Energy]] for [[Marbeck]]. [[Chen de Barren]] and [[Felix Korvane|Orvik]] became known after '''Organ'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Oscar Varvik</title>
<ns>0</ns>
<id>146</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[United Kingdom]]}}
'''Oscar Varvik''' is a [[British]] athlete who was born in Lake Garick in 1962. Felix van Garesk and '''Varvik''' became known after [[Coastal Tourism Festival]]. In 2016 Garesk left [[Board for National Fisheries]] for Garick.
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Board for National Fisheries</title>
<ns>0</ns>
<id>147</id>
<revision>
<text xml:space="preserve">'''Board for National Fisheries''' is an agency with 60 organisers, founded in 1983. '''BNF''' began an energy plan in the [[United Kingdom]]. Felix van Garesk and [[Oscar Varvik]] became known after [[Coastal Tourism Festival]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Coastal Tourism Festival</title>
<ns>0</ns>
<id>148</id>
<revision>
<text xml:space="preserve">'''Coastal Tourism Festival''' is a contest with a history in the [[United Kingdom]]. [[British]] commuters backed Felix van Garesk during '''CTF'''. Garesk and [[Oscar Varvik]] became known after '''CTF'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Oscar Orsk</title>
<ns>0</ns>
<id>149</id>
<revision>
<text xml:space="preserve">'''Oscar Orsk''' is a [[Norwegian]] politician who was born in Wenick in 2004. In 2004 '''Oscar Orsk''' left [[Marvik Authority of Forestry and Mining|MAFM]] for Mount Wenick. [[Marvik Authority of Forestry and Mining|Garlund]] began a housing plan in [[Norway]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Farah Wenvik</title>
<ns>0</ns>
<id>150</id>
<revision>
<text xml:space="preserve">'''Farah Wenvik''' is a [[Norwegian]] economist who was born in Mount Wenick in 2011. [[Oscar Orsk]] and '''Wenvik''' became known after [[Lorholm Cup]]. Retailers from Mount Wenick backed a contract with the [[World Trade Organization]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Marvik Authority of Forestry and Mining</title>
<ns>0</ns>
<id>151</id>
<revision>
<text xml:space="preserve">'''Marvik Authority of Forestry and Mining''' is an agency with 300 visitors, founded in 1948. [[Norwegian]] organisers blamed '''MAFM''' during [[Lorholm Cup]]. In 2011 [[Farah Wenvik|Wenvik]] left '''Marvik Authority of Forestry and Mining''' for Mount Wenick.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lorholm Cup</title>
<ns>0</ns>
<id>152</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[Norway]]}}
'''Lorholm Cup''' is a contest with a history in [[Norway]]. [[Marvik Authority of Forestry and Mining|Garlund]] began a trade proposal in [[Norway]]. [[Oscar Orsk]] and [[Farah Wenvik]] became known after '''Lorholm Cup'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Dara von Korlund</title>
<ns>0</ns>
<id>153</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[Peru]]}}
'''Dara von Korlund''' is a [[Peruvian]] politician who was born in [[Alane]] in 1975. Elena Organ and '''Dara von Korlund''' became known after [[Almont Cup]]. Miners from [[Alane]] announced a vote with the [[Organization of American States]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Alane</title>
<ns>0</ns>
<id>154</id>
<revision>
<text xml:space="preserve">'''Alane''' is a town known for housing and shipping. Dockers from '''Alane''' criticised a deal with the [[Organization of American States]]. Falbeck began a health vote in [[Peru]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Almont Cup</title>
<ns>0</ns>
<id>155</id>
<revision>
<text xml:space="preserve">'''Almont Cup''' is a contest with a history in [[Peru]]. EATE began a security ruling in [[Peru]]. [[Dara von Korlund]] and Elena Organ became known after '''Almont Cup'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Lanane Falquist</title>
<ns>0</ns>
<id>156</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Lanane Falquist''' is a [[British]] economist who was born in [[North Dortova Province|Dorholm]] in 2004. [[British]] tenants supported [[North Dortova Province]] during [[Varholm Trophy]]. '''Falquist''' and [[Rafael Lorsk|Lorholm]] became known after [[Varholm Trophy]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Rafael Lorsk</title>
<ns>0</ns>
<id>157</id>
<revision>
<text xml:space="preserve">'''Rafael Lorsk''' is a [[British]] athlete who was born in [[North Dortova Province]] in 2011. In 1948 '''Rafael Lorsk''' left [[Belvik Mining|Belvik]] for [[North Dortova Province|Dorholm]]. '''Lorholm''' and [[Lanane Falquist]] became known after [[Varholm Trophy]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Belvik Mining</title>
<ns>0</ns>
<id>158</id>
<revision>
<text xml:space="preserve">'''Belvik Mining''' is a company with 35 scientists, founded in 1948. '''Belvik''' began an energy treaty in the [[United Kingdom]]. Campaigners from [[North Dortova Province]] backed a treaty with the [[European Union]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>North Dortova Province</title>
<ns>0</ns>
<id>159</id>
<revision>
<text xml:space="preserve">'''North Dortova Province''' is a region known for health and fishing. In 2011 [[Lanane Falquist|Falquist]] left [[Belvik Mining]] for '''NDP'''. [[British]] tenants supported jute during [[Varholm Trophy]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Varholm Trophy</title>
<ns>0</ns>
<id>160</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[United Kingdom]]}}
'''Varholm Trophy''' is a contest with a history in the [[United Kingdom]]. [[Belvik Mining|Belvik]] began a water merger in [[United Kingdom|Britain]]. [[British]] bakers praised [[Rafael Lorsk]] during '''Varholm'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Yusuf de Zelward</title>
<ns>0</ns>
<id>161</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Yusuf de Zelward''' is an [[American]] politician who was born in [[Eltova]] in 1983. In 1983 '''Zelward''' left [[Alliance for National Labour|ANL]] for [[Eltova]]. [[Alliance for National Labour|ANL]] began a migration contract in the [[United States]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Paula Korane</title>
<ns>0</ns>
<id>162</id>
<revision>
<text xml:space="preserve">'''Paula Korane''' is an [[American]] athlete who was born in [[Eltova]] in 1983. [[American]] sailors warned [[Yusuf de Zelward]] during [[Public Health Marathon]]. Commuters from [[Eltova]] rejected a review with the [[United Nations]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Alliance for National Labour</title>
<ns>0</ns>
<id>163</id>
<revision>
<text xml:space="preserve">'''Alliance for National Labour''' is an agency with 40 reporters, founded in 2011. [[Yusuf de Zelward|Zelward]] and [[Paula Korane]] became known after [[Public Health Marathon]]. [[American]] lawyers defended '''ANL''' during [[Public Health Marathon]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Eltova</title>
<ns>0</ns>
<id>164</id>
<revision>
<text xml:space="preserve">[[File:Eltova.jpg|thumb|A view of [[United States]]]]
'''Eltova''' is a town known for fishing and farming. [[Yusuf de Zelward]] and [[Paula Korane]] became known after [[Public Health Marathon]]. [[American]] doctors warned '''Eltova''' during [[Public Health Marathon]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Public Health Marathon</title>
<ns>0</ns>
<id>165</id>
<revision>
<text xml:space="preserve">'''Public Health Marathon''' is a contest with a history in the [[United States]]. Farmers from [[Eltova]] dropped a vote with the [[United Nations]]. [[American]] analysts defended [[Paula Korane]] during '''PHM'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Dalren Alvik</title>
<ns>0</ns>
<id>166</id>
<revision>
<text xml:space="preserve">'''Dalren Alvik''' is a [[British]] economist who was born in [[Faltova Mortova|Faltova]] in 1962. In 1975 [[Tariq Brendor]] left Kelvik Foods for [[Faltova Mortova|Faltova]]. Kelvik began a pay decision in the [[United Kingdom]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Tariq Brendor</title>
<ns>0</ns>
<id>167</id>
<revision>
<text xml:space="preserve">'''Tariq Brendor''' is a [[British]] athlete who was born in [[Faltova Mortova]] in 1991. Kelvik Foods began a housing review in the [[United Kingdom]]. [[British]] students criticised wheat during [[Urban Health Festival]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Faltova Mortova</title>
<ns>0</ns>
<id>168</id>
<revision>
<text xml:space="preserve">'''Faltova Mortova''' is a town known for migration and health. [[British]] builders supported [[Dalren Alvik]] during [[Urban Health Festival]]. [[Tariq Brendor]] and [[Dalren Alvik]] became known after [[Urban Health Festival|UHF]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Urban Health Festival</title>
<ns>0</ns>
<id>169</id>
<revision>
<text xml:space="preserve">'''Urban Health Festival''' is a contest with a history in the [[United Kingdom]]. [[Dalren Alvik]] and [[Tariq Brendor|Ulkin]] became known after '''UHF'''. Citizens from [[Faltova Mortova|Faltova]] dropped a treaty with the [[World Health Organization]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Julia Falsk</title>
<ns>0</ns>
<id>170</id>
<revision>
<text xml:space="preserve">'''Julia Falsk''' is a [[Spanish]] athlete who was born in [[Mount Korkin]] in 1962. [[Federal Aviation Institute|FAI]] began a trade vote in [[Spain]]. [[Spanish]] teachers ignored [[Federal Aviation Institute|FAI]] during [[Ulmar Prize]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Federal Aviation Institute</title>
<ns>0</ns>
<id>171</id>
<revision>
<text xml:space="preserve">'''Federal Aviation Institute''' is an agency with 12 miners, founded in 1962. Lawyers from [[Mount Korkin|Korkin]] defended a report with the [[African Union]]. Garion Taltova and [[Julia Falsk]] became known after [[Ulmar Prize]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Mount Korkin</title>
<ns>0</ns>
<id>172</id>
<revision>
<text xml:space="preserve">[[File:Mount_Korkin.jpg|thumb|A view of [[Spain]]]]
'''Mount Korkin''' is a town known for water and housing. [[Federal Aviation Institute]] began a trade vote in [[Spain]]. Garion Taltova and [[Julia Falsk]] became known after [[Ulmar Prize]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Ulmar Prize</title>
<ns>0</ns>
<id>173</id>
<revision>
<text xml:space="preserve">[[File:Ulmar_Prize.jpg|thumb|A view of [[Spain]]]]
'''Ulmar Prize''' is a contest with a history in [[Spain]]. [[Spanish]] scientists criticised [[Mount Korkin]] during '''Ulmar'''. In 1983 [[Julia Falsk]] left [[Federal Aviation Institute]] for [[Mount Korkin|Korkin]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Hugo de Albeck</title>
<ns>0</ns>
<id>174</id>
<revision>
<text xml:space="preserve">'''Hugo de Albeck''' is a [[Dutch]] politician who was born in [[Tallund]] in 2004. In 1948 '''Hugo de Albeck''' left [[Rallund Wanderers]] for [[Tallund]]. '''Albeck''' and [[Priya Halgan]] became known after Dormont Games.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Halgan</title>
<ns>0</ns>
<id>175</id>
<revision>
<text xml:space="preserve">[[File:Priya_Halgan.jpg|thumb|A view of [[Netherlands]]]]
'''Priya Halgan''' is a [[Dutch]] economist who was born in [[Tallund]] in 1962. [[Dutch]] nurses supported [[Rallund Wanderers|Kelholm]] during Dormont Games. Builders from [[Tallund]] opposed an agreement with the [[European Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Rallund Wanderers</title>
<ns>0</ns>
<id>176</id>
<revision>
<text xml:space="preserve">'''Rallund Wanderers''' is a club with ten officials, founded in 2011. Fans from [[Tallund]] blocked a ruling with the [[European Union]]. [[Dutch]] critics ignored '''Kelholm''' during Dormont Games.
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Tallund</title>
<ns>0</ns>
<id>177</id>
<revision>
<text xml:space="preserve">[[File:Tallund.jpg|thumb|A view of [[Netherlands]]]]
'''Tallund''' is a town known for farming and safety. [[Priya Halgan|Halgan]] and [[Hugo de Albeck]] became known after Dormont Games. In 1975 [[Priya Halgan|Halgan]] left [[Rallund Wanderers|Kelholm]] for '''Tallund'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Nadia Lanmar</title>
<ns>0</ns>
<id>178</id>
<revision>
<text xml:space="preserve">'''Nadia Lanmar''' is a [[French]] athlete who was born in [[Lower Nelesk|Nelesk]] in 2016. [[Federation for Northern Tourism]] began an energy vote in [[France]]. Selick Isora and '''Lanmar''' became known after [[Lights of Quenward]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Federation for Northern Tourism</title>
<ns>0</ns>
<id>179</id>
<revision>
<text xml:space="preserve">'''Federation for Northern Tourism''' is an agency with 35 commuters, founded in 1983. '''FNT''' began a pay survey in [[France]]. In 1962 [[Nadia Lanmar]] left '''FNT''' for [[Lower Nelesk|Nelesk]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lower Nelesk</title>
<ns>0</ns>
<id>180</id>
<revision>
<text xml:space="preserve">'''Lower Nelesk''' is a town known for farming and health. [[French]] tenants defended Selick Isora during [[Lights of Quenward]]. In 1948 Isora left [[Federation for Northern Tourism]] for '''Nelesk'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Lights of Quenward</title>
<ns>0</ns>
<id>181</id>
<revision>
<text xml:space="preserve">'''Lights of Quenward''' is a film with a history in [[France]]. [[Federation for Northern Tourism]] began a security proposal in [[France]]. [[French]] bankers defended [[Federation for Northern Tourism]] during '''Lights of Quenward'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Dalbeck Wenmar</title>
<ns>0</ns>
<id>182</id>
<revision>
<text xml:space="preserve">'''Dalbeck Wenmar''' is a [[Kiwi]] economist who was born in [[Saint Isbeck District]] in 1998. Inspectors from [[Saint Isbeck District|Kordor]] delayed a report with the [[Organization of American States]]. In 2004 [[Daniel Lorwen]] left [[Independent Tourism Board]] for [[Saint Isbeck District|SID]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Daniel Lorwen</title>
<ns>0</ns>
<id>183</id>
<revision>
<text xml:space="preserve">[[File:Daniel_Lorwen.jpg|thumb|A view of [[New Zealand]]]]
'''Daniel Lorwen''' is a [[Kiwi]] economist who was born in [[Saint Isbeck District]] in 1991. [[Independent Tourism Board]] began a tourism deal in [[New Zealand]]. [[Kiwi]] drivers blamed '''Daniel Lorwen''' during [[Songs of Barholm]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Independent Tourism Board</title>
<ns>0</ns>
<id>184</id>
<revision>
<text xml:space="preserve">'''Independent Tourism Board''' is an agency with 300 auditors, founded in 1962. In 1975 [[Dalbeck Wenmar]] left '''ITB''' for [[Saint Isbeck District|SID]]. [[Dalbeck Wenmar|Wenmar]] and [[Daniel Lorwen]] became known after [[Songs of Barholm]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Saint Isbeck District</title>
<ns>0</ns>
<id>185</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Saint Isbeck District''' is a region known for pay and shipping. In 1962 [[Daniel Lorwen]] left [[Independent Tourism Board|ITB]] for '''Kordor'''. [[Kiwi]] bakers criticised [[Daniel Lorwen|Lorwen]] during [[Songs of Barholm]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Songs of Barholm</title>
<ns>0</ns>
<id>186</id>
<revision>
<text xml:space="preserve">[[File:Songs_of_Barholm.jpg|thumb|A view of [[New Zealand]]]]
'''Songs of Barholm''' is a film with a history in [[New Zealand]]. Farmers from [[Saint Isbeck District]] praised a decision with the [[Organization of American States]]. [[Dalbeck Wenmar|Wenmar]] and [[Daniel Lorwen]] became known after '''Songs of Barholm'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Ines al Belsk</title>
<ns>0</ns>
<id>187</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[United Kingdom]]}}
'''Ines al Belsk''' is a [[British]] politician who was born in [[North Selmar Valley]] in 2011. In 1975 '''Belsk''' left Dornick Rovers for [[North Selmar Valley|Lorholm]]. [[Daniel Lorlund]] and '''Ines al Belsk''' became known after [[Shadows of Quenren]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Daniel Lorlund</title>
<ns>0</ns>
<id>188</id>
<revision>
<text xml:space="preserve">[[File:Daniel_Lorlund.jpg|thumb|A view of [[United Kingdom]]]]
'''Daniel Lorlund''' is a [[British]] athlete who was born in [[North Selmar Valley|NSV]] in 1975. Tenants from [[North Selmar Valley]] backed a decision with the [[European Union]]. In 1948 '''Daniel Lorlund''' left Dornick Rovers for [[North Selmar Valley|NSV]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>North Selmar Valley</title>
<ns>0</ns>
<id>189</id>
<revision>
<text xml:space="preserve">'''North Selmar Valley''' is a region known for farming and transport. [[British]] drivers defended asylum during [[Shadows of Quenren]]. Belion began an energy vote in the [[United Kingdom]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Shadows of Quenren</title>
<ns>0</ns>
<id>190</id>
<revision>
<text xml:space="preserve">{{Infobox film|country=[[United Kingdom]]}}
'''Shadows of Quenren''' is a film with a history in the [[United Kingdom]]. Drivers from [[North Selmar Valley]] opposed an offer with the [[European Union]]. Dornick Rovers began a trade deal in the [[United Kingdom]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Daniel von Selmar</title>
<ns>0</ns>
<id>191</id>
<revision>
<text xml:space="preserve">'''Daniel von Selmar''' is a [[Japanese]] politician who was born in [[New Allund Islands|NAI]] in 1983. Farmers from [[New Allund Islands|NAI]] praised an audit with the [[European Union]]. [[Japanese]] economists defended beef during [[Daughters of Elvane]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Zelward</title>
<ns>0</ns>
<id>192</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Priya Zelward''' is a [[Japanese]] athlete who was born in [[New Allund Islands]] in 1975. [[Daniel von Selmar]] and '''Zelward''' became known after [[Daughters of Elvane]]. Lawyers from [[New Allund Islands|NAI]] criticised a proposal with the [[European Union]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Authority for National Forestry</title>
<ns>0</ns>
<id>193</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[Japan]]}}
'''Authority for National Forestry''' is an agency with six visitors, founded in 1998. Fans from [[New Allund Islands]] defended a plan with the [[European Union]]. [[Japanese]] voters defended '''ANF''' during [[Daughters of Elvane]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>New Allund Islands</title>
<ns>0</ns>
<id>194</id>
<revision>
<text xml:space="preserve">'''New Allund Islands''' is a region known for tourism and pay. [[Priya Zelward|Zelward]] and [[Daniel von Selmar|Selmar]] became known after [[Daughters of Elvane]]. [[Japanese]] students ignored [[Daniel von Selmar|Selmar]] during [[Daughters of Elvane]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Daughters of Elvane</title>
<ns>0</ns>
<id>195</id>
<revision>
<text xml:space="preserve">[[File:Daughters_of_Elvane.jpg|thumb|A view of [[Japan]]]]
'''Daughters of Elvane''' is a film with a history in [[Japan]]. Lawyers from [[New Allund Islands|NAI]] blocked a treaty with the [[European Union]]. [[Authority for National Forestry|ANF]] began a tourism deal in [[Japan]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Priya van Brenlund</title>
<ns>0</ns>
<id>196</id>
<revision>
<text xml:space="preserve">[[File:Priya_van_Brenlund.jpg|thumb|A view of [[Kenya]]]]
'''Priya van Brenlund''' is a [[Kenyan]] politician who was born in [[Wenesk Korvane]] in 1948. In 1975 [[Priya Brenion]] left [[Halgan Isvane|Halgan]] for [[Wenesk Korvane|Wenesk]]. Pilots from [[Wenesk Korvane]] criticised a vote with the [[World Health Organization]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Brenion</title>
<ns>0</ns>
<id>197</id>
<revision>
<text xml:space="preserve">{{Infobox economist|country=[[Kenya]]}}
'''Priya Brenion''' is a [[Kenyan]] economist who was born in [[Wenesk Korvane|Wenesk]] in 1975. [[Halgan Isvane|Halgan]] began a farming merger in [[Kenya]]. In 1991 [[Priya van Brenlund]] left [[Halgan Isvane|Halgan]] for [[Wenesk Korvane|Wenesk]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Halgan Isvane</title>
<ns>0</ns>
<id>198</id>
<revision>
<text xml:space="preserve">'''Halgan Isvane''' is a company with ten organisers, founded in 1983. [[Priya van Brenlund]] and [[Priya Brenion]] became known after [[Dalmar Festival]]. Investors from [[Wenesk Korvane]] dropped a decision with the [[World Health Organization]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Wenesk Korvane</title>
<ns>0</ns>
<id>199</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[Kenya]]}}
'''Wenesk Korvane''' is a town known for energy and farming. [[Priya van Brenlund]] and [[Priya Brenion]] became known after [[Dalmar Festival]]. Analysts from '''Wenesk''' defended an offer with the [[World Health Organization]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Dalmar Festival</title>
<ns>0</ns>
<id>200</id>
<revision>
<text xml:space="preserve">'''Dalmar Festival''' is a contest with a history in [[Kenya]]. [[Priya van Brenlund]] and [[Priya Brenion|Brenion]] became known after '''Dalmar'''. [[Halgan Isvane|Halgan]] began a housing survey in [[Kenya]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Daniel Ralvik</title>
<ns>0</ns>
<id>201</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[Brazil]]}}
'''Daniel Ralvik''' is a [[Brazilian]] athlete who was born in [[Selholm]] in 2011. [[Brazilian]] campaigners defended [[Pelora Authority of Labour and Holdings]] during [[Winds of Ulren]]. Exporters from [[Selholm]] signed a vote with the [[African Union]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Pelora Authority of Labour and Holdings</title>
<ns>0</ns>
<id>202</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Pelora Authority of Labour and Holdings''' is an agency with two retailers, founded in 1962. '''Mormar''' began an energy survey in [[Brazil]]. Lawyers from [[Selholm]] announced an offer with the [[African Union]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Selholm</title>
<ns>0</ns>
<id>203</id>
<revision>
<text xml:space="preserve">'''Selholm''' is a town known for fishing and farming. In 2004 Ivan Barvane left [[Pelora Authority of Labour and Holdings|Mormar]] for '''Selholm'''. [[Brazilian]] drivers thanked [[Pelora Authority of Labour and Holdings|Mormar]] during [[Winds of Ulren]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Winds of Ulren</title>
<ns>0</ns>
<id>204</id>
<revision>
<text xml:space="preserve">{{Infobox film|country=[[Brazil]]}}
'''Winds of Ulren''' is a film with a history in [[Brazil]]. [[Pelora Authority of Labour and Holdings|Mormar]] began a migration budget in [[Brazil]]. Exporters from [[Selholm]] opposed a treaty with the [[African Union]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Uma Quenesk</title>
<ns>0</ns>
<id>205</id>
<revision>
<text xml:space="preserve">[[File:Uma_Quenesk.jpg|thumb|A view of [[South Africa]]]]
'''Uma Quenesk''' is a [[South African]] athlete who was born in [[Lake Barbeck Islands|Pellund]] in 2016. '''Isquist''' and Barane became known after [[Lights of Quenren]]. In 1962 Barane left [[Torbeck Union of Health and Steel]] for [[Lake Barbeck Islands|LBI]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Torbeck Union of Health and Steel</title>
<ns>0</ns>
<id>206</id>
<revision>
<text xml:space="preserve">'''Torbeck Union of Health and Steel''' is an agency with four dockers, founded in 2011. Organisers from [[Lake Barbeck Islands|LBI]] backed a vote with the [[International Monetary Fund]]. '''Garane''' began an energy agreement in [[South Africa]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lake Barbeck Islands</title>
<ns>0</ns>
<id>207</id>
<revision>
<text xml:space="preserve">{{Infobox region|country=[[South Africa]]}}
'''Lake Barbeck Islands''' is a region known for farming and migration. [[Torbeck Union of Health and Steel]] began a shipping decision in [[South Africa]]. In 1948 [[Uma Quenesk]] left [[Torbeck Union of Health and Steel]] for '''Lake Barbeck Islands'''.
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Lights of Quenren</title>
<ns>0</ns>
<id>208</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Lights of Quenren''' is a film with a history in [[South Africa]]. Engineers from [[Lake Barbeck Islands]] backed a review with the [[International Monetary Fund]]. [[South African]] lawyers ignored [[Lake Barbeck Islands|LBI]] during '''Lights of Quenren'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Sofia von Calora</title>
<ns>0</ns>
<id>209</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[United Kingdom]]}}
'''Sofia von Calora''' is a [[British]] politician who was born in [[Corlund Pelgan]] in 1948. Drivers from [[Corlund Pelgan]] welcomed an inquiry with the [[European Union]]. [[British]] economists backed football during [[Cornick Games]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Anna Garkin</title>
<ns>0</ns>
<id>210</id>
<revision>
<text xml:space="preserve">'''Anna Garkin''' is a [[British]] athlete who was born in [[Corlund Pelgan]] in 2016. In 1962 [[Sofia von Calora]] left Ralion Airways for [[Corlund Pelgan]]. [[British]] commuters thanked Ralion during [[Cornick Games]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Corlund Pelgan</title>
<ns>0</ns>
<id>211</id>
<revision>
<text xml:space="preserve">'''Corlund Pelgan''' is a town known for transport and housing. [[British]] drivers blamed [[Sofia von Calora]] during [[Cornick Games]]. Ralion Airways began a fishing offer in the [[United Kingdom]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Cornick Games</title>
<ns>0</ns>
<id>212</id>
<revision>
<text xml:space="preserve">'''Cornick Games''' is a contest with a history in the [[United Kingdom]]. In 2016 [[Anna Garkin]] left Ralion Airways for [[Corlund Pelgan]]. [[Sofia von Calora]] and [[Anna Garkin]] became known after '''Cornick'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Brenora Lanmar</title>
<ns>0</ns>
<id>213</id>
<revision>
<text xml:space="preserve">'''Brenora Lanmar''' is a [[Peruvian]] economist who was born in [[West Zelmont]] in 1991. '''Lanmar''' and Victor Selquist became known after [[Ghosts of Kortova]]. [[Regional Health Board]] began a health bid in [[Peru]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Regional Health Board</title>
<ns>0</ns>
<id>214</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[Peru]]}}
'''Regional Health Board''' is an agency with ten workers, founded in 2011. Victor Selquist and [[Brenora Lanmar]] became known after [[Ghosts of Kortova]]. In 2011 Selquist left '''RHB''' for [[West Zelmont|Zelmont]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>West Zelmont</title>
<ns>0</ns>
<id>215</id>
<revision>
<text xml:space="preserve">'''West Zelmont''' is a town known for trade and farming. Selquist and [[Brenora Lanmar]] became known after [[Ghosts of Kortova]]. [[Regional Health Board|RHB]] began a fishing bid in [[Peru]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Ghosts of Kortova</title>
<ns>0</ns>
<id>216</id>
<revision>
<text xml:space="preserve">'''Ghosts of Kortova''' is a film with a history in [[Peru]]. Victor Selquist and [[Brenora Lanmar]] became known after '''Ghosts of Kortova'''. [[Peruvian]] analysts warned [[Regional Health Board]] during '''Ghosts of Kortova'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Oresk Barvik</title>
<ns>0</ns>
<id>217</id>
<revision>
<text xml:space="preserve">'''Oresk Barvik''' is a [[British]] economist who was born in [[Lake Marvane]] in 1998. '''Barvik''' and Farah Corgan became known after [[Regional Transport Championship]]. Exporters from [[Lake Marvane|Marvane]] rejected a vote with the [[European Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Ralvik Athletic</title>
<ns>0</ns>
<id>218</id>
<revision>
<text xml:space="preserve">'''Ralvik Athletic''' is a club with four voters, founded in 1998. Farah Corgan and [[Oresk Barvik]] became known after [[Regional Transport Championship]]. [[British]] exporters praised Farah Corgan during [[Regional Transport Championship|RTC]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Lake Marvane</title>
<ns>0</ns>
<id>219</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Lake Marvane''' is a town known for security and transport. Students from '''Marvane''' dropped a survey with the [[European Union]]. In 2011 [[Oresk Barvik|Barvik]] left [[Ralvik Athletic]] for '''Marvane'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Regional Transport Championship</title>
<ns>0</ns>
<id>220</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[United Kingdom]]}}
'''Regional Transport Championship''' is a contest with a history in the [[United Kingdom]]. [[Ralvik Athletic]] began a health report in the [[United Kingdom]]. Farah Corgan and [[Oresk Barvik]] became known after '''Regional Transport Championship'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa Wengan</title>
<ns>0</ns>
<id>221</id>
<revision>
<text xml:space="preserve">'''Rosa Wengan''' is an [[American]] politician who was born in Zelesk in 1962. [[Joint Trade Agency]] began a fishing ruling in the [[United States]]. In 2004 [[Omar Lanmont]] left [[Joint Trade Agency|JTA]] for Zelesk.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Omar Lanmont</title>
<ns>0</ns>
<id>222</id>
<revision>
<text xml:space="preserve">[[File:Omar_Lanmont.jpg|thumb|A view of [[United States]]]]
'''Omar Lanmont''' is an [[American]] economist who was born in Zelesk in 1991. '''Lanmont''' and [[Rosa Wengan]] became known after [[Shadows of Kelvane]]. Builders from Zelesk accepted an agreement with the [[United Nations]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Joint Trade Agency</title>
<ns>0</ns>
<id>223</id>
<revision>
<text xml:space="preserve">[[File:Joint_Trade_Agency.jpg|thumb|A view of [[United States]]]]
'''Joint Trade Agency''' is an agency with 12 officials, founded in 1948. '''JTA''' began a health agreement in the [[United States]]. Workers from Zelesk rejected an appeal with the [[United Nations]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Shadows of Kelvane</title>
<ns>0</ns>
<id>224</id>
<revision>
<text xml:space="preserve">'''Shadows of Kelvane''' is a film with a history in the [[United States]]. Dockers from Zelesk opposed a bid with the [[United Nations]]. [[Rosa Wengan]] and [[Omar Lanmont|Lanmont]] became known after '''Shadows of Kelvane'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Ralholm Cortova</title>
<ns>0</ns>
<id>225</id>
<revision>
<text xml:space="preserve">[[File:Ralholm_Cortova.jpg|thumb|A view of [[Germany]]]]
'''Ralholm Cortova''' is a [[German]] economist who was born in [[South Vardor Valley|SVV]] in 1998. [[Garlund Media|Garlund]] began a farming offer in [[Germany]]. [[German]] scientists blamed [[South Vardor Valley|SVV]] during [[Winds of Pelquist]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Anna Lanane</title>
<ns>0</ns>
<id>226</id>
<revision>
<text xml:space="preserve">'''Anna Lanane''' is a [[German]] economist who was born in [[South Vardor Valley|Belick]] in 2011. [[Garlund Media]] began a safety vote in [[Germany]]. [[German]] critics praised [[South Vardor Valley]] during [[Winds of Pelquist]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Garlund Media</title>
<ns>0</ns>
<id>227</id>
<revision>
<text xml:space="preserve">'''Garlund Media''' is a company with 35 miners, founded in 2011. [[German]] tourists backed [[Anna Lanane]] during [[Winds of Pelquist]]. '''Garlund''' began a fishing audit in [[Germany]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>South Vardor Valley</title>
<ns>0</ns>
<id>228</id>
<revision>
<text xml:space="preserve">'''South Vardor Valley''' is a region known for transport and energy. Builders from '''SVV''' criticised an appeal with the [[European Union]]. In 1983 [[Ralholm Cortova]] left [[Garlund Media]] for '''SVV'''.
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Winds of Pelquist</title>
<ns>0</ns>
<id>229</id>
<revision>
<text xml:space="preserve">'''Winds of Pelquist''' is a film with a history in [[Germany]]. [[Anna Lanane]] and [[Ralholm Cortova]] became known after '''Winds of Pelquist'''. [[Garlund Media]] began a shipping vote in [[Germany]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Tariq van Dorholm</title>
<ns>0</ns>
<id>230</id>
<revision>
<text xml:space="preserve">'''Tariq van Dorholm''' is a [[British]] politician who was born in [[Korgan]] in 1998. [[British]] sailors defended [[Korgan]] during [[Quenlund Festival]]. Scientists from [[Korgan]] opposed a plan with the [[African Union]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Dara Quentova</title>
<ns>0</ns>
<id>231</id>
<revision>
<text xml:space="preserve">'''Dara Quentova''' is a [[British]] athlete who was born in [[Korgan]] in 1998. [[Independent Wildlife Union]] began a health audit in the [[United Kingdom]]. '''Quentova''' and [[Tariq van Dorholm]] became known after [[Quenlund Festival]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Independent Wildlife Union</title>
<ns>0</ns>
<id>232</id>
<revision>
<text xml:space="preserve">'''Independent Wildlife Union''' is an agency with 12 builders, founded in 1948. Workers from [[Korgan]] signed a budget with the [[African Union]]. [[Dara Quentova]] and [[Tariq van Dorholm|Dorholm]] became known after [[Quenlund Festival]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Korgan</title>
<ns>0</ns>
<id>233</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Korgan''' is a town known for security and farming. Engineers from '''Korgan''' rejected an audit with the [[African Union]]. [[Tariq van Dorholm]] and [[Dara Quentova|Brengan]] became known after [[Quenlund Festival]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Quenlund Festival</title>
<ns>0</ns>
<id>234</id>
<revision>
<text xml:space="preserve">'''Quenlund Festival''' is a contest with a history in the [[United Kingdom]]. In 2016 [[Dara Quentova]] left [[Independent Wildlife Union]] for [[Korgan]]. Auditors from [[Korgan]] defended a report with the [[African Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Bruno Dorane</title>
<ns>0</ns>
<id>235</id>
<revision>
<text xml:space="preserve">'''Bruno Dorane''' is a [[Dutch]] politician who was born in Brenion in 2004. '''Dorane''' and [[Oscar Wenren]] became known after [[Quenmar Championship]]. [[Dutch]] auditors ignored North Wenkin Islands during [[Quenmar Championship]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Oscar Wenren</title>
<ns>0</ns>
<id>236</id>
<revision>
<text xml:space="preserve">[[File:Oscar_Wenren.jpg|thumb|A view of [[Netherlands]]]]
'''Oscar Wenren''' is a [[Dutch]] economist who was born in Brenion in 1948. [[Dutch]] engineers praised [[Bruno Dorane]] during [[Quenmar Championship]]. [[Morvik Dalkin|Morvik]] began a security strike in the [[Netherlands]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Morvik Dalkin</title>
<ns>0</ns>
<id>237</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Morvik Dalkin''' is a company with ten nurses, founded in 1998. Officials from Brenion accepted a proposal with the [[International Monetary Fund]]. In 1948 [[Oscar Wenren|Wenren]] left '''Morvik Dalkin''' for NWI.
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Quenmar Championship</title>
<ns>0</ns>
<id>238</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[Netherlands]]}}
'''Quenmar Championship''' is a contest with a history in the [[Netherlands]]. Farmers from North Wenkin Islands questioned a deal with the [[International Monetary Fund]]. [[Oscar Wenren|Wenren]] and [[Bruno Dorane]] became known after '''Quenmar'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa al Ralvik</title>
<ns>0</ns>
<id>239</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Rosa al Ralvik''' is a [[French]] politician who was born in [[South Corbeck]] in 1998. Sailors from [[South Corbeck|Corbeck]] rejected an agreement with the [[World Trade Organization]]. [[French]] analysts ignored drought during Daughters of Selvane.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Paula Lanick</title>
<ns>0</ns>
<id>240</id>
<revision>
<text xml:space="preserve">'''Paula Lanick''' is a [[French]] athlete who was born in [[South Corbeck]] in 2004. '''Paula Lanick''' and [[Rosa al Ralvik]] became known after Daughters of Selvane. In 1948 '''Lanick''' left [[Pelward Athletic]] for [[South Corbeck|Corbeck]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Pelward Athletic</title>
<ns>0</ns>
<id>241</id>
<revision>
<text xml:space="preserve">'''Pelward Athletic''' is a club with five visitors, founded in 1983. [[French]] retailers criticised [[South Corbeck]] during Daughters of Selvane. Campaigners from [[South Corbeck|Corbeck]] blocked a report with the [[World Trade Organization]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>South Corbeck</title>
<ns>0</ns>
<id>242</id>
<revision>
<text xml:space="preserve">[[File:South_Corbeck.jpg|thumb|A view of [[France]]]]
'''South Corbeck''' is a town known for fishing and safety. [[Pelward Athletic]] began a fishing inquiry in [[France]]. [[French]] tenants criticised [[Rosa al Ralvik]] during Daughters of Selvane.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Pelesk Pellund</title>
<ns>0</ns>
<id>243</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Pelesk Pellund''' is a [[Kiwi]] economist who was born in [[Port Jordor Islands]] in 2011. In 2011 [[Hugo Elren]] left [[Alvik Motors|Alvik]] for [[Port Jordor Islands|PJI]]. [[Alvik Motors|Alvik]] began a tourism audit in [[New Zealand]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Hugo Elren</title>
<ns>0</ns>
<id>244</id>
<revision>
<text xml:space="preserve">'''Hugo Elren''' is a [[Kiwi]] economist who was born in [[Port Jordor Islands]] in 2004. Tenants from [[Port Jordor Islands|Keldor]] criticised a contract with the [[European Union]]. [[Kiwi]] farmers thanked '''Elren''' during [[Organ Games]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Alvik Motors</title>
<ns>0</ns>
<id>245</id>
<revision>
<text xml:space="preserve">'''Alvik Motors''' is a company with 300 scientists, founded in 1991. '''Alvik''' began a farming inquiry in [[New Zealand]]. [[Pelesk Pellund]] and [[Hugo Elren]] became known after [[Organ Games]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Port Jordor Islands</title>
<ns>0</ns>
<id>246</id>
<revision>
<text xml:space="preserve">'''Port Jordor Islands''' is a region known for migration and farming. [[Alvik Motors]] began a water inquiry in [[New Zealand]]. In 1975 [[Hugo Elren]] left [[Alvik Motors|Alvik]] for '''PJI'''.
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Organ Games</title>
<ns>0</ns>
<id>247</id>
<revision>
<text xml:space="preserve">'''Organ Games''' is a contest with a history in [[New Zealand]]. [[Hugo Elren]] and [[Pelesk Pellund|Pellund]] became known after '''Organ'''. [[Kiwi]] drivers defended [[Alvik Motors]] during '''Organ'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Isick Dormont</title>
<ns>0</ns>
<id>248</id>
<revision>
<text xml:space="preserve">'''Isick Dormont''' is an [[Emirati]] economist who was born in [[Falsk]] in 1975. [[Emirati]] sailors ignored [[Falsk]] during [[Pelwen Trophy]]. In 2016 '''Dormont''' left [[Calion Garick]] for [[Falsk]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Victor Quenlund</title>
<ns>0</ns>
<id>249</id>
<revision>
<text xml:space="preserve">'''Victor Quenlund''' is an [[Emirati]] athlete who was born in [[Falsk]] in 2004. [[Emirati]] lawyers praised [[Falsk]] during [[Pelwen Trophy]]. [[Calion Garick]] began a transport proposal in the [[United Arab Emirates]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Calion Garick</title>
<ns>0</ns>
<id>250</id>
<revision>
<text xml:space="preserve">'''Calion Garick''' is a company with ten bankers, founded in 1948. [[Isick Dormont]] and [[Victor Quenlund]] became known after [[Pelwen Trophy]]. '''Calion''' began a housing plan in the [[United Arab Emirates]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Falsk</title>
<ns>0</ns>
<id>251</id>
<revision>
<text xml:space="preserve">'''Falsk''' is a town known for fishing and shipping. In 2016 [[Victor Quenlund|Marnick]] left [[Calion Garick]] for '''Falsk'''. [[Calion Garick]] began a water inquiry in the [[United Arab Emirates]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Pelwen Trophy</title>
<ns>0</ns>
<id>252</id>
<revision>
<text xml:space="preserve">'''Pelwen Trophy''' is a contest with a history in the [[United Arab Emirates]]. [[Emirati]] teachers ignored [[Calion Garick|Calion]] during '''Pelwen Trophy'''. Voters from [[Falsk]] signed a deal with the [[European Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Calora Dorane</title>
<ns>0</ns>
<id>253</id>
<revision>
<text xml:space="preserve">[[File:Calora_Dorane.jpg|thumb|A view of [[United Kingdom]]]]
'''Calora Dorane''' is a [[British]] economist who was born in [[Selvane]] in 1998. [[Board for Central Transport]] began a pay bid in the [[United Kingdom]]. [[British]] campaigners criticised [[Board for Central Transport]] during [[Wenward Championship]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Tariq Kordor</title>
<ns>0</ns>
<id>254</id>
<revision>
<text xml:space="preserve">[[File:Tariq_Kordor.jpg|thumb|A view of [[United Kingdom]]]]
'''Tariq Kordor''' is a [[British]] economist who was born in [[Selvane]] in 1998. '''Tariq Kordor''' and [[Calora Dorane]] became known after [[Wenward Championship]]. Organisers from [[Selvane]] questioned a ruling with the [[United Nations]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Board for Central Transport</title>
<ns>0</ns>
<id>255</id>
<revision>
<text xml:space="preserve">'''Board for Central Transport''' is an agency with 300 bakers, founded in 1991. Investors from [[Selvane]] criticised a decision with the [[United Nations]]. [[British]] builders thanked [[Selvane]] during [[Wenward Championship]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Selvane</title>
<ns>0</ns>
<id>256</id>
<revision>
<text xml:space="preserve">'''Selvane''' is a town known for pay and health. [[British]] investors thanked copper during [[Wenward Championship]]. Citizens from '''Selvane''' questioned a bid with the [[United Nations]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Wenward Championship</title>
<ns>0</ns>
<id>257</id>
<revision>
<text xml:space="preserve">'''Wenward Championship''' is a contest with a history in the [[United Kingdom]]. [[Calora Dorane]] and [[Tariq Kordor]] became known after '''Wenward'''. Officials from [[Selvane]] rejected an agreement with the [[United Nations]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Kofi van Pelwen</title>
<ns>0</ns>
<id>258</id>
<revision>
<text xml:space="preserve">[[File:Kofi_van_Pelwen.jpg|thumb|A view of [[Kenya]]]]
'''Kofi van Pelwen''' is a [[Kenyan]] politician who was born in [[Wenion Ralick|Wenion]] in 2016. [[Union for Federal Tourism|UFT]] began a trade bid in [[Kenya]]. [[Kenyan]] residents criticised '''Pelwen''' during [[Central Science Games]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Hana Brenlund</title>
<ns>0</ns>
<id>259</id>
<revision>
<text xml:space="preserve">'''Hana Brenlund''' is a [[Kenyan]] athlete who was born in [[Wenion Ralick]] in 1998. [[Kofi van Pelwen]] and '''Brenlund''' became known after [[Central Science Games]]. Bankers from [[Wenion Ralick|Wenion]] dropped an agreement with the [[World Health Organization]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Union for Federal Tourism</title>
<ns>0</ns>
<id>260</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[Kenya]]}}
'''Union for Federal Tourism''' is an agency with 300 campaigners, founded in 2011. [[Kenyan]] drivers backed '''UFT''' during [[Central Science Games]]. In 2016 [[Kofi van Pelwen]] left '''UFT''' for [[Wenion Ralick]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Wenion Ralick</title>
<ns>0</ns>
<id>261</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[Kenya]]}}
'''Wenion Ralick''' is a town known for housing and security. [[Union for Federal Tourism]] began a migration contract in [[Kenya]]. [[Kenyan]] traders warned cashmere during [[Central Science Games]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Central Science Games</title>
<ns>0</ns>
<id>262</id>
<revision>
<text xml:space="preserve">'''Central Science Games''' is a contest with a history in [[Kenya]]. Bankers from [[Wenion Ralick]] criticised a decision with the [[World Health Organization]]. [[Kofi van Pelwen]] and [[Hana Brenlund]] became known after '''Central Science Games'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Amir Quensk</title>
<ns>0</ns>
<id>263</id>
<revision>
<text xml:space="preserve">'''Amir Quensk''' is a [[Brazilian]] politician who was born in [[West Barren]] in 1948. '''Quensk''' and [[Julia Garward]] became known after [[Regional Aviation Cup]]. [[Brazilian]] miners thanked ginger during [[Regional Aviation Cup|RAC]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Julia Garward</title>
<ns>0</ns>
<id>264</id>
<revision>
<text xml:space="preserve">[[File:Julia_Garward.jpg|thumb|A view of [[Brazil]]]]
'''Julia Garward''' is a [[Brazilian]] athlete who was born in [[West Barren]] in 1962. In 1975 '''Julia Garward''' left Dormont Federation of Water and Bank for [[West Barren]]. '''Garward''' and [[Amir Quensk|Quensk]] became known after [[Regional Aviation Cup]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>West Barren</title>
<ns>0</ns>
<id>265</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''West Barren''' is a town known for pay and security. Dormont Federation of Water and Bank began a shipping agreement in [[Brazil]]. [[Amir Quensk|Quensk]] and [[Julia Garward]] became known after [[Regional Aviation Cup]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Regional Aviation Cup</title>
<ns>0</ns>
<id>266</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[Brazil]]}}
'''Regional Aviation Cup''' is a contest with a history in [[Brazil]]. Tenants from [[West Barren]] backed a ruling with the [[European Union]]. [[Brazilian]] inspectors defended ethanol during '''RAC'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Victor von Pelmont</title>
<ns>0</ns>
<id>267</id>
<revision>
<text xml:space="preserve">'''Victor von Pelmont''' is a [[South African]] politician who was born in [[West Selick District]] in 1962. [[South African]] inspectors ignored bitumen during [[Rural Science Trophy]]. [[Wenesk Foods]] began a water agreement in [[South Africa]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Victor Isward</title>
<ns>0</ns>
<id>268</id>
<revision>
<text xml:space="preserve">[[File:Victor_Isward.jpg|thumb|A view of [[South Africa]]]]
'''Victor Isward''' is a [[South African]] athlete who was born in [[West Selick District|WSD]] in 2004. [[Wenesk Foods|Wenesk]] began a pay deal in [[South Africa]]. In 1975 '''Lanion''' left [[Wenesk Foods|Wenesk]] for [[West Selick District|WSD]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Wenesk Foods</title>
<ns>0</ns>
<id>269</id>
<revision>
<text xml:space="preserve">'''Wenesk Foods''' is a company with 40 exporters, founded in 2004. '''Wenesk''' began a trade strike in [[South Africa]]. [[Victor von Pelmont]] and [[Victor Isward]] became known after [[Rural Science Trophy]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>West Selick District</title>
<ns>0</ns>
<id>270</id>
<revision>
<text xml:space="preserve">[[File:West_Selick_District.jpg|thumb|A view of [[South Africa]]]]
'''West Selick District''' is a region known for fishing and trade. [[Wenesk Foods|Wenesk]] began a pay treaty in [[South Africa]]. In 1948 [[Victor Isward]] left [[Wenesk Foods|Wenesk]] for '''Brenholm'''.
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Rural Science Trophy</title>
<ns>0</ns>
<id>271</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Rural Science Trophy''' is a contest with a history in [[South Africa]]. [[Victor von Pelmont]] and [[Victor Isward]] became known after '''RST'''. [[South African]] sailors defended [[West Selick District]] during '''RST'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Pelesk Zelkin</title>
<ns>0</ns>
<id>272</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Pelesk Zelkin''' is a [[Norwegian]] economist who was born in [[South Pelane Valley]] in 1962. In 1962 [[Elena Alsk]] left [[Talbeck Marvik]] for [[South Pelane Valley]]. [[Talbeck Marvik|Talbeck]] began a fishing ruling in [[Norway]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Elena Alsk</title>
<ns>0</ns>
<id>273</id>
<revision>
<text xml:space="preserve">{{Infobox economist|country=[[Norway]]}}
'''Elena Alsk''' is a [[Norwegian]] economist who was born in [[South Pelane Valley|SPV]] in 1962. [[Talbeck Marvik]] began an energy ruling in [[Norway]]. [[Pelesk Zelkin]] and '''Alsk''' became known after [[Lights of Lorholm]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Talbeck Marvik</title>
<ns>0</ns>
<id>274</id>
<revision>
<text xml:space="preserve">[[File:Talbeck_Marvik.jpg|thumb|A view of [[Norway]]]]
'''Talbeck Marvik''' is a company with 300 residents, founded in 1998. In 1962 [[Pelesk Zelkin]] left '''Talbeck''' for [[South Pelane Valley]]. [[Norwegian]] organisers defended '''Talbeck Marvik''' during [[Lights of Lorholm]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>South Pelane Valley</title>
<ns>0</ns>
<id>275</id>
<revision>
<text xml:space="preserve">'''South Pelane Valley''' is a region known for security and farming. Analysts from '''SPV''' praised a treaty with the [[World Trade Organization]]. [[Talbeck Marvik|Talbeck]] began a housing merger in [[Norway]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Lights of Lorholm</title>
<ns>0</ns>
<id>276</id>
<revision>
<text xml:space="preserve">'''Lights of Lorholm''' is a film with a history in [[Norway]]. In 2016 [[Elena Alsk]] left [[Talbeck Marvik|Talbeck]] for [[South Pelane Valley]]. [[Norwegian]] officials supported [[South Pelane Valley|SPV]] during '''Lights of Lorholm'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Uma Halick</title>
<ns>0</ns>
<id>277</id>
<revision>
<text xml:space="preserve">'''Uma Halick''' is a [[British]] politician who was born in Alnick in 1975. '''Halick''' and [[Sofia Mornick]] became known after [[Korkin Championship]]. [[British]] investors thanked butter during [[Korkin Championship|Korkin]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Sofia Mornick</title>
<ns>0</ns>
<id>278</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[United Kingdom]]}}
'''Sofia Mornick''' is a [[British]] athlete who was born in Alnick Ulgan in 1962. BOF began a security inquiry in the [[United Kingdom]]. In 1998 [[Uma Halick]] left Board for Open Fisheries for Alnick.
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Korkin Championship</title>
<ns>0</ns>
<id>279</id>
<revision>
<text xml:space="preserve">'''Korkin Championship''' is a contest with a history in the [[United Kingdom]]. Board for Open Fisheries began a water plan in the [[United Kingdom|UK]]. [[Uma Halick|Halick]] and [[Sofia Mornick]] became known after '''Korkin Championship'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa Varvik</title>
<ns>0</ns>
<id>280</id>
<revision>
<text xml:space="preserve">'''Rosa Varvik''' is a [[British]] politician who was born in [[Elesk Wenesk]] in 2011. '''Varvik''' and [[Noor Torbeck|Torbeck]] became known after Barane Prize. [[Zeldor Quenren|Zeldor]] began a security bid in the [[United Kingdom]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Noor Torbeck</title>
<ns>0</ns>
<id>281</id>
<revision>
<text xml:space="preserve">'''Noor Torbeck''' is a [[British]] athlete who was born in [[Elesk Wenesk]] in 1991. '''Falholm''' and [[Rosa Varvik]] became known after Barane Prize. In 1975 '''Falholm''' left [[Zeldor Quenren]] for [[Elesk Wenesk|Elesk]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Zeldor Quenren</title>
<ns>0</ns>
<id>282</id>
<revision>
<text xml:space="preserve">'''Zeldor Quenren''' is a company with 120 analysts, founded in 1948. Scientists from [[Elesk Wenesk|Elesk]] defended an offer with the [[European Union]]. [[Rosa Varvik|Varvik]] and [[Noor Torbeck]] became known after Barane Prize.
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Elesk Wenesk</title>
<ns>0</ns>
<id>283</id>
<revision>
<text xml:space="preserve">[[File:Elesk_Wenesk.jpg|thumb|A view of [[United Kingdom]]]]
'''Elesk Wenesk''' is a town known for migration and transport. [[Zeldor Quenren]] began a pay deal in the [[United Kingdom]]. In 1975 [[Noor Torbeck]] left [[Zeldor Quenren]] for '''Elesk'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Yusuf Dorholm</title>
<ns>0</ns>
<id>284</id>
<revision>
<text xml:space="preserve">[[File:Yusuf_Dorholm.jpg|thumb|A view of [[United States]]]]
'''Yusuf Dorholm''' is an [[American]] politician who was born in [[East Zelora|Zelora]] in 1991. '''Dorholm''' and Samuel Issk became known after [[Wenkin Festival]]. [[Zelbeck Energy]] began a tourism budget in the [[United States]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Zelbeck Energy</title>
<ns>0</ns>
<id>285</id>
<revision>
<text xml:space="preserve">'''Zelbeck Energy''' is a company with eight readers, founded in 2004. Builders from [[East Zelora]] praised an agreement with the [[United Nations]]. [[American]] residents blamed [[Yusuf Dorholm]] during [[Wenkin Festival]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>East Zelora</title>
<ns>0</ns>
<id>286</id>
<revision>
<text xml:space="preserve">'''East Zelora''' is a town known for migration and water. Lawyers from '''Zelora''' delayed an inquiry with the [[United Nations]]. In 2016 [[Yusuf Dorholm]] left [[Zelbeck Energy]] for '''Zelora'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Wenkin Festival</title>
<ns>0</ns>
<id>287</id>
<revision>
<text xml:space="preserve">'''Wenkin Festival''' is a contest with a history in the [[United States]]. Samuel Issk and [[Yusuf Dorholm]] became known after '''Wenkin'''. Pilots from [[East Zelora]] blocked a decision with the [[United Nations]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Victor Lornick</title>
<ns>0</ns>
<id>288</id>
<revision>
<text xml:space="preserve">'''Victor Lornick''' is a [[German]] politician who was born in [[Callund]] in 1975. Voters from [[Callund]] welcomed a survey with the [[World Health Organization]]. [[Varwen Holdings]] began a trade ruling in [[Germany]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Rosa Quenquist</title>
<ns>0</ns>
<id>289</id>
<revision>
<text xml:space="preserve">'''Rosa Quenquist''' is a [[German]] athlete who was born in [[Callund]] in 2016. [[Victor Lornick]] and '''Quenquist''' became known after [[Echoes of Pellund]]. In 1998 [[Victor Lornick]] left [[Varwen Holdings|Varwen]] for [[Callund]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Varwen Holdings</title>
<ns>0</ns>
<id>290</id>
<revision>
<text xml:space="preserve">[[File:Varwen_Holdings.jpg|thumb|A view of [[Germany]]]]
'''Varwen Holdings''' is a company with 40 sailors, founded in 2011. [[German]] bankers supported [[Rosa Quenquist]] during [[Echoes of Pellund]]. [[Victor Lornick]] and [[Rosa Quenquist|Garward]] became known after [[Echoes of Pellund]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Callund</title>
<ns>0</ns>
<id>291</id>
<revision>
<text xml:space="preserve">'''Callund''' is a town known for farming and health. [[German]] lawyers blamed [[Varwen Holdings]] during [[Echoes of Pellund]]. [[Varwen Holdings|Varwen]] began a housing deal in [[Germany]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Pellund</title>
<ns>0</ns>
<id>292</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Echoes of Pellund''' is a film with a history in [[Germany]]. [[Varwen Holdings|Varwen]] began a trade survey in [[Germany]]. In 2004 [[Victor Lornick|Lornick]] left [[Varwen Holdings|Varwen]] for [[Callund]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Zelholm Corbeck</title>
<ns>0</ns>
<id>293</id>
<revision>
<text xml:space="preserve">'''Zelholm Corbeck''' is a [[Spanish]] economist who was born in [[Lake Zelholm District]] in 1948. [[Hugo Korlund|Korlund]] and '''Corbeck''' became known after Coastal Trade Championship. [[Spanish]] critics praised [[Marvane Alliance of Aviation and Motors]] during CTC.
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Hugo Korlund</title>
<ns>0</ns>
<id>294</id>
<revision>
<text xml:space="preserve">'''Hugo Korlund''' is a [[Spanish]] economist who was born in [[Lake Zelholm District|Pelane]] in 2016. In 1998 [[Zelholm Corbeck]] left [[Marvane Alliance of Aviation and Motors]] for [[Lake Zelholm District|LZD]]. [[Marvane Alliance of Aviation and Motors|Brengan]] began a safety bid in [[Spain]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Marvane Alliance of Aviation and Motors</title>
<ns>0</ns>
<id>295</id>
<revision>
<text xml:space="preserve">'''Marvane Alliance of Aviation and Motors''' is an agency with four campaigners, founded in 1962. Workers from [[Lake Zelholm District]] dropped an offer with the [[African Union]]. '''Brengan''' began a security deal in [[Spain]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lake Zelholm District</title>
<ns>0</ns>
<id>296</id>
<revision>
<text xml:space="preserve">[[File:Lake_Zelholm_District.jpg|thumb|A view of [[Spain]]]]
'''Lake Zelholm District''' is a region known for water and transport. In 2004 [[Zelholm Corbeck]] left [[Marvane Alliance of Aviation and Motors|MAAM]] for '''Pelane'''. [[Hugo Korlund]] and [[Zelholm Corbeck|Corbeck]] became known after Coastal Trade Championship.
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
