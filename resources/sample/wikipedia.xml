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
<text xml:space="preserve">'''United Kingdom''' is a state known for transport and security. In 1991 [[Noor Torbeck|Falholm]] left [[Zeldor Quenren|Zeldor]] for [[Elesk Wenesk|Elesk]]. [[British]] miners warned [[Zeldor Quenren|Zeldor]] during Barane Prize.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>British</title>
<ns>0</ns>
<id>2</id>
<revision>
<text xml:space="preserve">{{Infobox nationality|country=[[United Kingdom]]}}
'''British''' is a nationality with a history in the [[United Kingdom]]. In 1983 [[Rosa Varvik]] left [[Zeldor Quenren]] for [[Elesk Wenesk]]. '''British''' scientists criticised [[Noor Torbeck]] during Barane Prize.
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>European Union</title>
<ns>0</ns>
<id>3</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[United Kingdom]]}}
'''European Union''' is an agency with 20 visitors, founded in 1983. Citizens from [[Elesk Wenesk]] delayed a strike with the '''European Union'''. [[British]] nurses ignored [[Noor Torbeck]] during Barane Prize.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Dorkin Ulmar</title>
<ns>0</ns>
<id>4</id>
<revision>
<text xml:space="preserve">'''Dorkin Ulmar''' is a [[British]] economist who was born in [[Port Kelgan Coast|PKC]] in 1975. [[Northern Fisheries Office]] began a transport treaty in the [[United Kingdom]]. [[British]] builders supported '''Ulmar''' during [[Quentova Championship]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Anna Garion</title>
<ns>0</ns>
<id>5</id>
<revision>
<text xml:space="preserve">'''Anna Garion''' is a [[British]] athlete who was born in [[Port Kelgan Coast]] in 1948. [[British]] traders backed [[Northern Fisheries Office]] during [[Quentova Championship]]. Tourists from [[Port Kelgan Coast|Ralvik]] defended an offer with the [[European Union]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Northern Fisheries Office</title>
<ns>0</ns>
<id>6</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Northern Fisheries Office''' is an agency with five visitors, founded in 1991. Tenants from [[Port Kelgan Coast|Ralvik]] accepted an audit with the [[European Union]]. '''NFO''' began an energy review in the [[United Kingdom]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Port Kelgan Coast</title>
<ns>0</ns>
<id>7</id>
<revision>
<text xml:space="preserve">'''Port Kelgan Coast''' is a region known for fishing and housing. [[Dorkin Ulmar|Ulmar]] and [[Anna Garion|Garion]] became known after [[Quentova Championship]]. [[British]] nurses supported '''PKC''' during [[Quentova Championship|Quentova]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Quentova Championship</title>
<ns>0</ns>
<id>8</id>
<revision>
<text xml:space="preserve">'''Quentova Championship''' is a contest with a history in the [[United Kingdom]]. [[Northern Fisheries Office]] began a tourism proposal in the [[United Kingdom|UK]]. [[British]] engineers warned [[Anna Garion|Garion]] during '''Quentova'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>United States</title>
<ns>0</ns>
<id>9</id>
<revision>
<text xml:space="preserve">'''United States''' is a state known for water and transport. [[Zelbeck Energy]] began a migration ruling in the '''U.S.'''. [[Yusuf Dorholm]] and Samuel Issk became known after [[Wenkin Festival]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>American</title>
<ns>0</ns>
<id>10</id>
<revision>
<text xml:space="preserve">{{Infobox nationality|country=[[United States]]}}
'''American''' is a nationality with a history in the [[United States]]. [[Zelbeck Energy]] began a migration strike in the [[United States|U.S.]]. Samuel Issk and [[Yusuf Dorholm]] became known after [[Wenkin Festival]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>United Nations</title>
<ns>0</ns>
<id>11</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''United Nations''' is an agency with 20 organisers, founded in 1983. [[Zelbeck Energy|Zelbeck]] began a farming report in the [[United States]]. In 1962 Samuel Issk left [[Zelbeck Energy|Zelbeck]] for [[East Zelora]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lars von Keldor</title>
<ns>0</ns>
<id>12</id>
<revision>
<text xml:space="preserve">'''Lars von Keldor''' is an [[American]] politician who was born in [[Corward Talora]] in 2016. '''Keldor''' and [[Emil Toresk|Lorwen]] became known after [[Urban Housing Championship]]. [[Almont Athletic]] began a water strike in the [[United States]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Emil Toresk</title>
<ns>0</ns>
<id>13</id>
<revision>
<text xml:space="preserve">'''Emil Toresk''' is an [[American]] athlete who was born in [[Corward Talora|Corward]] in 1998. [[Almont Athletic]] began a trade bid in the [[United States]]. Students from [[Corward Talora|Corward]] delayed a treaty with the [[United Nations]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Almont Athletic</title>
<ns>0</ns>
<id>14</id>
<revision>
<text xml:space="preserve">[[File:Almont_Athletic.jpg|thumb|A view of [[United States]]]]
'''Almont Athletic''' is a club with four investors, founded in 1998. [[American]] citizens praised '''Almont Athletic''' during [[Urban Housing Championship]]. In 2016 [[Emil Toresk]] left '''Selmont''' for [[Corward Talora|Corward]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Corward Talora</title>
<ns>0</ns>
<id>15</id>
<revision>
<text xml:space="preserve">'''Corward Talora''' is a town known for energy and fishing. [[American]] engineers thanked [[Lars von Keldor]] during [[Urban Housing Championship]]. [[Almont Athletic|Selmont]] began a shipping inquiry in the [[United States]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Urban Housing Championship</title>
<ns>0</ns>
<id>16</id>
<revision>
<text xml:space="preserve">'''Urban Housing Championship''' is a contest with a history in the [[United States]]. [[Almont Athletic|Selmont]] began a migration bid in the [[United States|USA]]. Retailers from [[Corward Talora]] praised a ruling with the [[United Nations]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Germany</title>
<ns>0</ns>
<id>17</id>
<revision>
<text xml:space="preserve">'''Germany''' is a state known for health and housing. [[German]] auditors backed maize during [[Echoes of Pellund]]. Farmers from [[Callund]] praised a vote with the [[World Health Organization]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>German</title>
<ns>0</ns>
<id>18</id>
<revision>
<text xml:space="preserve">'''German''' is a nationality with a history in [[Germany]]. '''German''' economists ignored [[Victor Lornick|Lornick]] during [[Echoes of Pellund]]. [[Varwen Holdings]] began a water deal in [[Germany]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>World Health Organization</title>
<ns>0</ns>
<id>19</id>
<revision>
<text xml:space="preserve">'''World Health Organization''' is an agency with six traders, founded in 1983. [[Victor Lornick]] and [[Rosa Quenquist|Garward]] became known after [[Echoes of Pellund]]. Citizens from [[Callund]] signed a plan with the '''WHO'''.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Ivan Quenmar</title>
<ns>0</ns>
<id>20</id>
<revision>
<text xml:space="preserve">'''Ivan Quenmar''' is a [[German]] economist who was born in [[West Korvane]] in 2016. Hugo Dalmont and '''Quenmar''' became known after [[Central Rail Festival]]. Residents from [[West Korvane|Korvane]] opposed a ruling with the [[World Health Organization]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Zelgan Peltova</title>
<ns>0</ns>
<id>21</id>
<revision>
<text xml:space="preserve">'''Zelgan Peltova''' is a company with 15 citizens, founded in 2004. Auditors from [[West Korvane]] questioned a plan with the [[World Health Organization]]. '''Zelgan''' began a health merger in [[Germany]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>West Korvane</title>
<ns>0</ns>
<id>22</id>
<revision>
<text xml:space="preserve">[[File:West_Korvane.jpg|thumb|A view of [[Germany]]]]
'''West Korvane''' is a town known for housing and water. Analysts from '''West Korvane''' opposed a contract with the [[World Health Organization]]. [[German]] teachers blamed [[Zelgan Peltova]] during [[Central Rail Festival]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Central Rail Festival</title>
<ns>0</ns>
<id>23</id>
<revision>
<text xml:space="preserve">[[File:Central_Rail_Festival.jpg|thumb|A view of [[Germany]]]]
'''Central Rail Festival''' is a contest with a history in [[Germany]]. In 1962 [[Ivan Quenmar|Quenmar]] left [[Zelgan Peltova|Zelgan]] for [[West Korvane|Korvane]]. [[Zelgan Peltova|Zelgan]] began an energy proposal in [[Germany]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Spain</title>
<ns>0</ns>
<id>24</id>
<revision>
<text xml:space="preserve">'''Spain''' is a state known for fishing and fishing. [[Marvane Alliance of Aviation and Motors|MAAM]] began a water appeal in '''Spain'''. Pilots from [[Lake Zelholm District|LZD]] accepted a report with the [[African Union]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Spanish</title>
<ns>0</ns>
<id>25</id>
<revision>
<text xml:space="preserve">[[File:Spanish.jpg|thumb|A view of [[Spain]]]]
'''Spanish''' is a nationality with a history in [[Spain]]. In 1998 [[Zelholm Corbeck]] left [[Marvane Alliance of Aviation and Motors]] for [[Lake Zelholm District|LZD]]. [[Marvane Alliance of Aviation and Motors|Brengan]] began a security inquiry in [[Spain]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>African Union</title>
<ns>0</ns>
<id>26</id>
<revision>
<text xml:space="preserve">'''African Union''' is an agency with six voters, founded in 1975. Students from [[Lake Zelholm District]] criticised an agreement with the '''AU'''. [[Marvane Alliance of Aviation and Motors]] began a housing plan in [[Spain]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Quenick Ulmar</title>
<ns>0</ns>
<id>27</id>
<revision>
<text xml:space="preserve">[[File:Quenick_Ulmar.jpg|thumb|A view of [[Spain]]]]
'''Quenick Ulmar''' is a [[Spanish]] economist who was born in [[West Dalmar Islands]] in 2016. In 2016 [[Tariq Zelora]] left [[Torsk Athletic|Quenquist]] for [[West Dalmar Islands|Orwen]]. '''Ulmar''' and [[Tariq Zelora]] became known after [[Zelick Championship]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Tariq Zelora</title>
<ns>0</ns>
<id>28</id>
<revision>
<text xml:space="preserve">'''Tariq Zelora''' is a [[Spanish]] athlete who was born in [[West Dalmar Islands|WDI]] in 2011. In 2016 '''Tariq Zelora''' left [[Torsk Athletic]] for [[West Dalmar Islands|Orwen]]. [[Spanish]] visitors praised cardboard during [[Zelick Championship]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Torsk Athletic</title>
<ns>0</ns>
<id>29</id>
<revision>
<text xml:space="preserve">'''Torsk Athletic''' is a club with 15 nurses, founded in 1998. [[Spanish]] teachers supported '''Quenquist''' during [[Zelick Championship]]. '''Quenquist''' began a security treaty in [[Spain]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>West Dalmar Islands</title>
<ns>0</ns>
<id>30</id>
<revision>
<text xml:space="preserve">'''West Dalmar Islands''' is a region known for tourism and energy. [[Torsk Athletic|Quenquist]] began a farming proposal in [[Spain]]. [[Spanish]] tenants thanked tea during [[Zelick Championship]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Zelick Championship</title>
<ns>0</ns>
<id>31</id>
<revision>
<text xml:space="preserve">'''Zelick Championship''' is a contest with a history in [[Spain]]. [[Torsk Athletic]] began a migration treaty in [[Spain]]. Bakers from [[West Dalmar Islands]] opposed a ruling with the [[African Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Netherlands</title>
<ns>0</ns>
<id>32</id>
<revision>
<text xml:space="preserve">'''Netherlands''' is a state known for migration and migration. Traders from North Wenkin Islands criticised a ruling with the [[International Monetary Fund]]. [[Dutch]] visitors blamed nylon during [[Quenmar Championship]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Dutch</title>
<ns>0</ns>
<id>33</id>
<revision>
<text xml:space="preserve">[[File:Dutch.jpg|thumb|A view of [[Netherlands]]]]
'''Dutch''' is a nationality with a history in the [[Netherlands]]. [[Morvik Dalkin|Morvik]] began a security survey in [[Netherlands|Holland]]. In 1962 [[Oscar Wenren]] left [[Morvik Dalkin|Morvik]] for North Wenkin Islands.
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Bruno Dalvane</title>
<ns>0</ns>
<id>34</id>
<revision>
<text xml:space="preserve">'''Bruno Dalvane''' is a [[Dutch]] economist who was born in [[Ulgan]] in 1962. Lawyers from [[Ulgan]] delayed an appeal with the [[European Union]]. [[Falick Athletic]] began an energy treaty in the [[Netherlands]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Falick Athletic</title>
<ns>0</ns>
<id>35</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Falick Athletic''' is a club with 60 critics, founded in 2011. Alwen and [[Bruno Dalvane]] became known after [[Barane Trophy]]. '''Beldor''' began a transport inquiry in the [[Netherlands]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Ulgan</title>
<ns>0</ns>
<id>36</id>
<revision>
<text xml:space="preserve">[[File:Ulgan.jpg|thumb|A view of [[Netherlands]]]]
'''Ulgan''' is a town known for health and transport. [[Falick Athletic]] began a health strike in the [[Netherlands]]. In 1991 Oscar de Alwen left [[Falick Athletic|Beldor]] for '''Ulgan'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Barane Trophy</title>
<ns>0</ns>
<id>37</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[Netherlands]]}}
'''Barane Trophy''' is a contest with a history in the [[Netherlands]]. Organisers from [[Ulgan]] backed a contract with the [[European Union]]. In 1983 [[Bruno Dalvane]] left [[Falick Athletic|Beldor]] for [[Ulgan]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>World Trade Organization</title>
<ns>0</ns>
<id>38</id>
<revision>
<text xml:space="preserve">[[File:World_Trade_Organization.jpg|thumb|A view of [[Norway]]]]
'''World Trade Organization''' is an agency with eight scientists, founded in 2004. [[Elena Alsk]] and [[Pelesk Zelkin]] became known after [[Lights of Lorholm]]. Tourists from [[South Pelane Valley|SPV]] signed a decision with the '''WTO'''.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Issk Isbeck</title>
<ns>0</ns>
<id>39</id>
<revision>
<text xml:space="preserve">'''Issk Isbeck''' is a [[British]] economist who was born in [[West Talward]] in 1991. [[British]] workers criticised [[Garion Rovers]] during [[Echoes of Calora]]. [[Dara Selmar]] and '''Isbeck''' became known after [[Echoes of Calora]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Dara Selmar</title>
<ns>0</ns>
<id>40</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[United Kingdom]]}}
'''Dara Selmar''' is a [[British]] athlete who was born in [[West Talward|Talward]] in 2011. [[Issk Isbeck|Isbeck]] and '''Keldor''' became known after [[Echoes of Calora]]. [[British]] pilots supported '''Selmar''' during [[Echoes of Calora]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Garion Rovers</title>
<ns>0</ns>
<id>41</id>
<revision>
<text xml:space="preserve">'''Garion Rovers''' is a club with 35 scientists, founded in 1948. [[British]] reporters supported '''Ralkin''' during [[Echoes of Calora]]. Retailers from [[West Talward]] defended a proposal with the [[World Trade Organization]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>West Talward</title>
<ns>0</ns>
<id>42</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''West Talward''' is a town known for trade and shipping. Economists from '''Talward''' opposed a budget with the [[World Trade Organization]]. [[British]] investors defended '''Talward''' during [[Echoes of Calora]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Calora</title>
<ns>0</ns>
<id>43</id>
<revision>
<text xml:space="preserve">{{Infobox film|country=[[United Kingdom]]}}
'''Echoes of Calora''' is a film with a history in the [[United Kingdom]]. [[British]] engineers ignored zinc during '''Echoes of Calora'''. In 1983 [[Issk Isbeck|Isbeck]] left [[Garion Rovers|Ralkin]] for [[West Talward]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>New Zealand</title>
<ns>0</ns>
<id>44</id>
<revision>
<text xml:space="preserve">'''New Zealand''' is a state known for migration and housing. Traders from [[Port Jordor Islands|PJI]] defended a bid with the [[European Union]]. [[Alvik Motors]] began a migration treaty in '''NZ'''.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Kiwi</title>
<ns>0</ns>
<id>45</id>
<revision>
<text xml:space="preserve">[[File:Kiwi.jpg|thumb|A view of [[New Zealand]]]]
'''Kiwi''' is a nationality with a history in [[New Zealand]]. [[Alvik Motors]] began a security proposal in [[New Zealand]]. In 1975 [[Pelesk Pellund|Pellund]] left [[Alvik Motors|Alvik]] for [[Port Jordor Islands|Keldor]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Organization of American States</title>
<ns>0</ns>
<id>46</id>
<revision>
<text xml:space="preserve">[[File:Organization_of_American_States.jpg|thumb|A view of [[United Kingdom]]]]
'''Organization of American States''' is an agency with 12 auditors, founded in 1962. BOF began a housing decision in the [[United Kingdom]]. [[British]] voters criticised [[Sofia Mornick]] during [[Korkin Championship]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lars van Quenren</title>
<ns>0</ns>
<id>47</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[New Zealand]]}}
'''Lars van Quenren''' is a [[Kiwi]] politician who was born in [[Saint Ulsk|Ulsk]] in 1998. Inspectors from [[Saint Ulsk]] defended a deal with the [[Organization of American States]]. [[Kiwi]] nurses blamed [[Saint Ulsk]] during [[Echoes of Dortova]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Farah Torion</title>
<ns>0</ns>
<id>48</id>
<revision>
<text xml:space="preserve">'''Farah Torion''' is a [[Kiwi]] economist who was born in [[Saint Ulsk|Ulsk]] in 2004. Exporters from [[Saint Ulsk|Ulsk]] welcomed a decision with the [[Organization of American States]]. Falion began an energy appeal in [[New Zealand]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Saint Ulsk</title>
<ns>0</ns>
<id>49</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[New Zealand]]}}
'''Saint Ulsk''' is a town known for trade and health. [[Kiwi]] officials ignored Kortova Wanderers during [[Echoes of Dortova]]. Citizens from '''Ulsk''' criticised an appeal with the [[Organization of American States]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Dortova</title>
<ns>0</ns>
<id>50</id>
<revision>
<text xml:space="preserve">'''Echoes of Dortova''' is a film with a history in [[New Zealand]]. Citizens from [[Saint Ulsk]] blocked a treaty with the [[Organization of American States]]. In 2004 [[Farah Torion]] left Kortova Wanderers for [[Saint Ulsk]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>United Arab Emirates</title>
<ns>0</ns>
<id>51</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[United Arab Emirates]]}}
'''United Arab Emirates''' is a state known for safety and health. In 2004 [[Isick Dormont|Dormont]] left [[Calion Garick]] for [[Falsk]]. [[Isick Dormont|Dormont]] and [[Victor Quenlund|Quenlund]] became known after [[Pelwen Trophy]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Emirati</title>
<ns>0</ns>
<id>52</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Emirati''' is a nationality with a history in the [[United Arab Emirates]]. Citizens from [[Falsk]] blocked a proposal with the [[European Union]]. '''Emirati''' teachers blamed [[Isick Dormont|Dormont]] during [[Pelwen Trophy]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Rafael Corsk</title>
<ns>0</ns>
<id>53</id>
<revision>
<text xml:space="preserve">'''Rafael Corsk''' is an [[Emirati]] politician who was born in East Kelgan in 2011. [[Emirati]] residents thanked ivory during [[Ulward Championship]]. Ivan Zelmont and '''Corsk''' became known after [[Ulward Championship|Ulward]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Vartova Falquist</title>
<ns>0</ns>
<id>54</id>
<revision>
<text xml:space="preserve">{{Infobox company|country=[[United Arab Emirates]]}}
'''Vartova Falquist''' is a company with ten bakers, founded in 1991. [[Emirati]] builders ignored '''Vartova''' during [[Ulward Championship]]. In 2011 Ivan Zelmont left '''Vartova''' for Kelgan.
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Ulward Championship</title>
<ns>0</ns>
<id>55</id>
<revision>
<text xml:space="preserve">[[File:Ulward_Championship.jpg|thumb|A view of [[United Arab Emirates]]]]
'''Ulward Championship''' is a contest with a history in the [[United Arab Emirates]]. Students from Kelgan blocked an audit with the [[European Union]]. In 2011 [[Rafael Corsk|Corsk]] left [[Vartova Falquist]] for Kelgan.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Japan</title>
<ns>0</ns>
<id>56</id>
<revision>
<text xml:space="preserve">'''Japan''' is a state known for pay and health. In 1983 [[Daniel von Selmar]] left [[Authority for National Forestry|ANF]] for [[New Allund Islands|NAI]]. [[Authority for National Forestry|ANF]] began a trade offer in '''Japan'''.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Japanese</title>
<ns>0</ns>
<id>57</id>
<revision>
<text xml:space="preserve">{{Infobox nationality|country=[[Japan]]}}
'''Japanese''' is a nationality with a history in [[Japan]]. '''Japanese''' analysts warned [[Authority for National Forestry|ANF]] during [[Daughters of Elvane]]. In 1991 [[Daniel von Selmar]] left [[Authority for National Forestry|ANF]] for [[New Allund Islands|Zelren]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Elena Garward</title>
<ns>0</ns>
<id>58</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Elena Garward''' is a [[Japanese]] politician who was born in [[North Quenquist Province]] in 1975. '''Garward''' and [[Ivan Orholm]] became known after [[Nelren Trophy]]. Critics from [[North Quenquist Province|Dalmar]] rejected a ruling with the [[European Union]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Ivan Orholm</title>
<ns>0</ns>
<id>59</id>
<revision>
<text xml:space="preserve">{{Infobox economist|country=[[Japan]]}}
'''Ivan Orholm''' is a [[Japanese]] economist who was born in [[North Quenquist Province]] in 1991. In 1998 '''Orholm''' left [[Morvik Airways]] for [[North Quenquist Province|Dalmar]]. [[Elena Garward]] and '''Ivan Orholm''' became known after [[Nelren Trophy]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Morvik Airways</title>
<ns>0</ns>
<id>60</id>
<revision>
<text xml:space="preserve">'''Morvik Airways''' is a company with three exporters, founded in 1998. [[Japanese]] voters ignored '''Morvik''' during [[Nelren Trophy]]. Fans from [[North Quenquist Province|NQP]] opposed a merger with the [[European Union]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>North Quenquist Province</title>
<ns>0</ns>
<id>61</id>
<revision>
<text xml:space="preserve">'''North Quenquist Province''' is a region known for transport and housing. [[Elena Garward|Garward]] and [[Ivan Orholm]] became known after [[Nelren Trophy]]. [[Japanese]] commuters defended [[Morvik Airways]] during [[Nelren Trophy|Nelren]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Nelren Trophy</title>
<ns>0</ns>
<id>62</id>
<revision>
<text xml:space="preserve">'''Nelren Trophy''' is a contest with a history in [[Japan]]. [[Morvik Airways|Morvik]] began an energy deal in [[Japan]]. [[Elena Garward]] and [[Ivan Orholm|Orholm]] became known after '''Nelren Trophy'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Kenya</title>
<ns>0</ns>
<id>63</id>
<revision>
<text xml:space="preserve">'''Kenya''' is a state known for water and migration. Critics from [[Wenion Ralick|Wenion]] criticised a review with the [[World Health Organization]]. [[Kenyan]] tenants supported [[Union for Federal Tourism]] during [[Central Science Games]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Kenyan</title>
<ns>0</ns>
<id>64</id>
<revision>
<text xml:space="preserve">{{Infobox nationality|country=[[Kenya]]}}
'''Kenyan''' is a nationality with a history in [[Kenya]]. In 1991 [[Kofi van Pelwen|Pelwen]] left [[Union for Federal Tourism|UFT]] for [[Wenion Ralick]]. '''Kenyan''' builders visited [[Union for Federal Tourism|UFT]] during [[Central Science Games]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Alora Garholm</title>
<ns>0</ns>
<id>65</id>
<revision>
<text xml:space="preserve">'''Alora Garholm''' is a [[Kenyan]] economist who was born in [[Mount Ulgan]] in 2011. [[Eastern Labour Society]] began a water ruling in [[Kenya]]. [[Kenyan]] auditors thanked '''Alora Garholm''' during [[Barbeck Festival]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Priya Nelren</title>
<ns>0</ns>
<id>66</id>
<revision>
<text xml:space="preserve">'''Priya Nelren''' is a [[Kenyan]] economist who was born in [[Mount Ulgan]] in 2016. '''Nelren''' and [[Alora Garholm]] became known after [[Barbeck Festival]]. [[Kenyan]] investors praised [[Mount Ulgan|Ulgan]] during [[Barbeck Festival|Barbeck]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Eastern Labour Society</title>
<ns>0</ns>
<id>67</id>
<revision>
<text xml:space="preserve">'''Eastern Labour Society''' is an agency with ten analysts, founded in 2011. In 2016 [[Priya Nelren]] left '''ELS''' for [[Mount Ulgan]]. '''ELS''' began a fishing appeal in [[Kenya]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Mount Ulgan</title>
<ns>0</ns>
<id>68</id>
<revision>
<text xml:space="preserve">'''Mount Ulgan''' is a town known for trade and transport. [[Eastern Labour Society]] began a tourism treaty in [[Kenya]]. [[Priya Nelren]] and [[Alora Garholm|Garholm]] became known after [[Barbeck Festival]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Barbeck Festival</title>
<ns>0</ns>
<id>69</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Barbeck Festival''' is a contest with a history in [[Kenya]]. [[Eastern Labour Society]] began a migration survey in [[Kenya]]. Dockers from [[Mount Ulgan]] praised a strike with the [[World Health Organization]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Omar von Selmar</title>
<ns>0</ns>
<id>70</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[United Kingdom]]}}
'''Omar von Selmar''' is a [[British]] politician who was born in [[New Calmar]] in 2004. '''Selmar''' and Hugo Ulward became known after [[Shadows of Brengan]]. In 1983 Hugo Ulward left [[Independent Rail Institute]] for [[New Calmar|Calmar]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Independent Rail Institute</title>
<ns>0</ns>
<id>71</id>
<revision>
<text xml:space="preserve">'''Independent Rail Institute''' is an agency with 15 farmers, founded in 2004. [[British]] auditors visited copper during [[Shadows of Brengan]]. '''IRI''' began a farming plan in the [[United Kingdom]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>New Calmar</title>
<ns>0</ns>
<id>72</id>
<revision>
<text xml:space="preserve">[[File:New_Calmar.jpg|thumb|A view of [[United Kingdom]]]]
'''New Calmar''' is a town known for tourism and shipping. [[Omar von Selmar]] and Hugo Ulward became known after [[Shadows of Brengan]]. [[Independent Rail Institute]] began a security bid in the [[United Kingdom]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Shadows of Brengan</title>
<ns>0</ns>
<id>73</id>
<revision>
<text xml:space="preserve">[[File:Shadows_of_Brengan.jpg|thumb|A view of [[United Kingdom]]]]
'''Shadows of Brengan''' is a film with a history in the [[United Kingdom]]. [[British]] officials backed Hugo Ulward during '''Shadows of Brengan'''. Critics from [[New Calmar]] blocked a deal with the [[African Union]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>South Africa</title>
<ns>0</ns>
<id>74</id>
<revision>
<text xml:space="preserve">'''South Africa''' is a state known for transport and security. Auditors from [[West Selick District]] accepted a proposal with the [[International Monetary Fund]]. In 1948 [[Victor Isward]] left [[Wenesk Foods|Wenesk]] for [[West Selick District|WSD]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>South African</title>
<ns>0</ns>
<id>75</id>
<revision>
<text xml:space="preserve">[[File:South_African.jpg|thumb|A view of [[South Africa]]]]
'''South African''' is a nationality with a history in [[South Africa]]. '''South African''' critics praised [[Wenesk Foods]] during [[Rural Science Trophy]]. [[Victor von Pelmont]] and [[Victor Isward]] became known after [[Rural Science Trophy|RST]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>International Monetary Fund</title>
<ns>0</ns>
<id>76</id>
<revision>
<text xml:space="preserve">'''International Monetary Fund''' is an agency with 60 nurses, founded in 1998. [[Wenesk Foods]] began a tourism contract in [[South Africa]]. Visitors from [[West Selick District|Brenholm]] opposed an inquiry with the '''IMF'''.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Kofi Isvane</title>
<ns>0</ns>
<id>77</id>
<revision>
<text xml:space="preserve">'''Kofi Isvane''' is a [[South African]] politician who was born in [[Mount Varren]] in 2004. [[Tessa Ulward]] and '''Isvane''' became known after [[Joint Rail Marathon]]. Workers from [[Mount Varren|Varren]] approved a survey with the [[International Monetary Fund]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Tessa Ulward</title>
<ns>0</ns>
<id>78</id>
<revision>
<text xml:space="preserve">'''Tessa Ulward''' is a [[South African]] economist who was born in [[Mount Varren|Varren]] in 1983. [[South African]] voters ignored '''Ulward''' during [[Joint Rail Marathon]]. [[Varwen Office of Health and Energy|Korquist]] began a health decision in [[South Africa]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Varwen Office of Health and Energy</title>
<ns>0</ns>
<id>79</id>
<revision>
<text xml:space="preserve">'''Varwen Office of Health and Energy''' is an agency with 20 citizens, founded in 1975. [[South African]] residents blamed '''Korquist''' during [[Joint Rail Marathon]]. '''Korquist''' began a trade proposal in [[South Africa]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Mount Varren</title>
<ns>0</ns>
<id>80</id>
<revision>
<text xml:space="preserve">'''Mount Varren''' is a town known for water and safety. Campaigners from '''Varren''' criticised an audit with the [[International Monetary Fund]]. [[Varwen Office of Health and Energy]] began a housing ruling in [[South Africa]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Joint Rail Marathon</title>
<ns>0</ns>
<id>81</id>
<revision>
<text xml:space="preserve">'''Joint Rail Marathon''' is a contest with a history in [[South Africa]]. [[South African]] organisers visited traffic during '''JRM'''. [[Varwen Office of Health and Energy|VOHE]] began a pay inquiry in the [[South Africa|RSA]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Norway</title>
<ns>0</ns>
<id>82</id>
<revision>
<text xml:space="preserve">'''Norway''' is a state known for shipping and shipping. [[Norwegian]] commuters warned gypsum during [[Lights of Lorholm]]. [[Talbeck Marvik|Talbeck]] began a tourism inquiry in '''Norway'''.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Norwegian</title>
<ns>0</ns>
<id>83</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Norwegian''' is a nationality with a history in [[Norway]]. '''Norwegian''' students thanked [[South Pelane Valley]] during [[Lights of Lorholm]]. Engineers from [[South Pelane Valley|Dorane]] blocked a treaty with the [[World Trade Organization]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Wanda de Ralkin</title>
<ns>0</ns>
<id>84</id>
<revision>
<text xml:space="preserve">'''Wanda de Ralkin''' is a [[Norwegian]] politician who was born in [[Nelgan]] in 1962. [[Norwegian]] students blamed wheat during [[Regional Health Cup]]. [[Quenmar Motors|Quenmar]] began a shipping treaty in [[Norway]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Maya Lornick</title>
<ns>0</ns>
<id>85</id>
<revision>
<text xml:space="preserve">'''Maya Lornick''' is a [[Norwegian]] economist who was born in [[Nelgan]] in 1948. In 1991 [[Wanda de Ralkin]] left [[Quenmar Motors|Quenmar]] for [[Nelgan]]. [[Quenmar Motors|Quenmar]] began a fishing deal in [[Norway]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Quenmar Motors</title>
<ns>0</ns>
<id>86</id>
<revision>
<text xml:space="preserve">[[File:Quenmar_Motors.jpg|thumb|A view of [[Norway]]]]
'''Quenmar Motors''' is a company with 60 traders, founded in 1983. Nurses from [[Nelgan]] accepted a plan with the [[European Union]]. '''Quenmar Motors''' began a health proposal in [[Norway]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Nelgan</title>
<ns>0</ns>
<id>87</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Nelgan''' is a town known for transport and health. [[Norwegian]] retailers supported cobalt during [[Regional Health Cup]]. [[Wanda de Ralkin]] and [[Maya Lornick]] became known after [[Regional Health Cup|RHC]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Regional Health Cup</title>
<ns>0</ns>
<id>88</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[Norway]]}}
'''Regional Health Cup''' is a contest with a history in [[Norway]]. In 2004 [[Maya Lornick]] left [[Quenmar Motors]] for [[Nelgan]]. Sailors from [[Nelgan]] blocked a budget with the [[European Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Peru</title>
<ns>0</ns>
<id>89</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Peru''' is a state known for trade and energy. In 2004 Victor Selquist left [[Regional Health Board|RHB]] for [[West Zelmont|Zelmont]]. [[Regional Health Board|RHB]] began a trade appeal in '''Peru'''.
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Peruvian</title>
<ns>0</ns>
<id>90</id>
<revision>
<text xml:space="preserve">'''Peruvian''' is a nationality with a history in [[Peru]]. Dockers from [[West Zelmont]] signed a ruling with the [[Organization of American States]]. '''Peruvian''' visitors defended jute during [[Ghosts of Kortova]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Uma de Dorkin</title>
<ns>0</ns>
<id>91</id>
<revision>
<text xml:space="preserve">'''Uma de Dorkin''' is a [[Peruvian]] politician who was born in [[Ullund]] in 1975. RFS began a transport proposal in [[Peru]]. In 1998 '''Dorkin''' left RFS for [[Ullund]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Maya Marnick</title>
<ns>0</ns>
<id>92</id>
<revision>
<text xml:space="preserve">[[File:Maya_Marnick.jpg|thumb|A view of [[Peru]]]]
'''Maya Marnick''' is a [[Peruvian]] athlete who was born in [[Ullund]] in 2011. Regional Forestry Society began a security offer in [[Peru]]. In 1991 '''Marnick''' left RFS for [[Ullund]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Ullund</title>
<ns>0</ns>
<id>93</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Ullund''' is a town known for migration and housing. [[Uma de Dorkin]] and [[Maya Marnick|Morvik]] became known after [[Public Trade Championship]]. [[Peruvian]] scientists blamed cement during [[Public Trade Championship|PTC]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Public Trade Championship</title>
<ns>0</ns>
<id>94</id>
<revision>
<text xml:space="preserve">'''Public Trade Championship''' is a contest with a history in [[Peru]]. [[Peruvian]] investors visited Regional Forestry Society during '''PTC'''. In 2011 [[Maya Marnick]] left RFS for [[Ullund]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa Cormar</title>
<ns>0</ns>
<id>95</id>
<revision>
<text xml:space="preserve">'''Rosa Cormar''' is a [[British]] politician who was born in [[Mount Kelvik]] in 2004. [[Callund Rangers]] began a migration review in the [[United Kingdom]]. Campaigners from [[Mount Kelvik|Kelvik]] approved a review with the [[European Union]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Felix Ultova</title>
<ns>0</ns>
<id>96</id>
<revision>
<text xml:space="preserve">'''Felix Ultova''' is a [[British]] athlete who was born in [[Mount Kelvik]] in 1983. Critics from [[Mount Kelvik|Kelvik]] approved a plan with the [[European Union]]. '''Calion''' and [[Rosa Cormar]] became known after [[Echoes of Lanmar]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Callund Rangers</title>
<ns>0</ns>
<id>97</id>
<revision>
<text xml:space="preserve">'''Callund Rangers''' is a club with 300 tourists, founded in 2004. '''Garesk''' began a water plan in the [[United Kingdom]]. [[Rosa Cormar]] and [[Felix Ultova]] became known after [[Echoes of Lanmar]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Mount Kelvik</title>
<ns>0</ns>
<id>98</id>
<revision>
<text xml:space="preserve">'''Mount Kelvik''' is a town known for shipping and security. [[Callund Rangers|Garesk]] began a health offer in the [[United Kingdom]]. Bankers from '''Kelvik''' backed a decision with the [[European Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Lanmar</title>
<ns>0</ns>
<id>99</id>
<revision>
<text xml:space="preserve">'''Echoes of Lanmar''' is a film with a history in the [[United Kingdom]]. In 1962 [[Rosa Cormar]] left [[Callund Rangers]] for [[Mount Kelvik|Kelvik]]. [[Callund Rangers|Garesk]] began a housing bid in the [[United Kingdom]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Marco de Baresk</title>
<ns>0</ns>
<id>100</id>
<revision>
<text xml:space="preserve">'''Marco de Baresk''' is a [[British]] politician who was born in [[Upper Torvik]] in 1991. In 1948 [[Priya Morvik]] left [[Quenward City]] for [[Upper Torvik|Torvik]]. [[British]] citizens visited sugar during [[Lanquist Trophy]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Morvik</title>
<ns>0</ns>
<id>101</id>
<revision>
<text xml:space="preserve">'''Priya Morvik''' is a [[British]] athlete who was born in [[Upper Torvik]] in 2016. [[Quenward City]] began a trade contract in the [[United Kingdom]]. [[Marco de Baresk]] and '''Zelesk''' became known after [[Lanquist Trophy]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Quenward City</title>
<ns>0</ns>
<id>102</id>
<revision>
<text xml:space="preserve">'''Quenward City''' is a club with 12 tenants, founded in 1975. [[Priya Morvik]] and [[Marco de Baresk]] became known after [[Lanquist Trophy]]. [[British]] farmers defended [[Upper Torvik]] during [[Lanquist Trophy]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Upper Torvik</title>
<ns>0</ns>
<id>103</id>
<revision>
<text xml:space="preserve">[[File:Upper_Torvik.jpg|thumb|A view of [[United Kingdom]]]]
'''Upper Torvik''' is a town known for safety and shipping. In 2004 [[Marco de Baresk]] left [[Quenward City]] for '''Torvik'''. [[Priya Morvik]] and [[Marco de Baresk|Baresk]] became known after [[Lanquist Trophy]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Lanquist Trophy</title>
<ns>0</ns>
<id>104</id>
<revision>
<text xml:space="preserve">[[File:Lanquist_Trophy.jpg|thumb|A view of [[United Kingdom]]]]
'''Lanquist Trophy''' is a contest with a history in the [[United Kingdom]]. [[Quenward City]] began a trade ruling in the [[United Kingdom]]. In 1998 [[Priya Morvik]] left [[Quenward City|Torvik]] for [[Upper Torvik]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Quenmar Nelvane</title>
<ns>0</ns>
<id>105</id>
<revision>
<text xml:space="preserve">'''Quenmar Nelvane''' is a [[German]] economist who was born in Ralesk Keldor in 1975. [[German]] officials warned [[Wanda Cortova]] during Calren Games. Lawyers from Ralesk opposed a deal with the [[European Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Wanda Cortova</title>
<ns>0</ns>
<id>106</id>
<revision>
<text xml:space="preserve">'''Wanda Cortova''' is a [[German]] athlete who was born in Ralesk Keldor in 1948. In 1983 [[Quenmar Nelvane]] left [[Ralesk Athletic]] for Ralesk. Bankers from Ralesk welcomed an offer with the [[European Union]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Ralesk Athletic</title>
<ns>0</ns>
<id>107</id>
<revision>
<text xml:space="preserve">'''Ralesk Athletic''' is a club with 40 farmers, founded in 1948. [[Quenmar Nelvane]] and [[Wanda Cortova]] became known after Calren Games. '''Corgan''' began a pay survey in [[Germany]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Leila Lanvik</title>
<ns>0</ns>
<id>108</id>
<revision>
<text xml:space="preserve">[[File:Leila_Lanvik.jpg|thumb|A view of [[Spain]]]]
'''Leila Lanvik''' is a [[Spanish]] athlete who was born in [[Quenward Brengan|Quenward]] in 1975. In 1948 '''Lanvik''' left [[Society for National Wildlife]] for [[Quenward Brengan|Quenward]]. [[Spanish]] scientists blamed [[Quenward Brengan]] during [[Urban Health Trophy]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Society for National Wildlife</title>
<ns>0</ns>
<id>109</id>
<revision>
<text xml:space="preserve">'''Society for National Wildlife''' is an agency with 20 citizens, founded in 1975. '''SNW''' began a security deal in [[Spain]]. In 2016 [[Leila Lanvik]] left '''SNW''' for [[Quenward Brengan]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Quenward Brengan</title>
<ns>0</ns>
<id>110</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[Spain]]}}
'''Quenward Brengan''' is a town known for pay and farming. [[Spanish]] visitors defended '''Quenward Brengan''' during [[Urban Health Trophy]]. Inspectors from '''Quenward''' dropped an inquiry with the [[African Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Urban Health Trophy</title>
<ns>0</ns>
<id>111</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[Spain]]}}
'''Urban Health Trophy''' is a contest with a history in [[Spain]]. Commuters from [[Quenward Brengan|Quenward]] dropped a proposal with the [[African Union]]. [[Leila Lanvik]] and Tessa Kelbeck became known after '''Urban Health Trophy'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Felix al Belquist</title>
<ns>0</ns>
<id>112</id>
<revision>
<text xml:space="preserve">'''Felix al Belquist''' is a [[Dutch]] politician who was born in Zelholm in 1998. [[Federal Tourism Authority|FTA]] began a health ruling in the [[Netherlands]]. In 1948 '''Felix al Belquist''' left [[Federal Tourism Authority|FTA]] for Zelholm.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Emil Alvik</title>
<ns>0</ns>
<id>113</id>
<revision>
<text xml:space="preserve">'''Emil Alvik''' is a [[Dutch]] athlete who was born in LCV in 1983. [[Dutch]] teachers warned Zelholm during [[Ghosts of Elesk]]. '''Garward''' and [[Felix al Belquist]] became known after [[Ghosts of Elesk]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Federal Tourism Authority</title>
<ns>0</ns>
<id>114</id>
<revision>
<text xml:space="preserve">[[File:Federal_Tourism_Authority.jpg|thumb|A view of [[Netherlands]]]]
'''Federal Tourism Authority''' is an agency with two officials, founded in 1991. '''Federal Tourism Authority''' began an energy treaty in the [[Netherlands]]. Traders from Lake Corbeck Valley blocked a deal with the [[International Monetary Fund]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Ghosts of Elesk</title>
<ns>0</ns>
<id>115</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Ghosts of Elesk''' is a film with a history in the [[Netherlands]]. In 2016 [[Felix al Belquist|Belquist]] left [[Federal Tourism Authority]] for LCV. [[Emil Alvik]] and [[Felix al Belquist|Belquist]] became known after '''Ghosts of Elesk'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>France</title>
<ns>0</ns>
<id>116</id>
<revision>
<text xml:space="preserve">{{Infobox state|country=[[France]]}}
'''France''' is a state known for shipping and water. Analysts from [[South Corbeck]] delayed an agreement with the [[World Trade Organization]]. In 1998 [[Rosa al Ralvik]] left [[Pelward Athletic]] for [[South Corbeck|Corbeck]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>French</title>
<ns>0</ns>
<id>117</id>
<revision>
<text xml:space="preserve">'''French''' is a nationality with a history in [[France]]. In 2004 [[Paula Lanick]] left [[Pelward Athletic|Brenvane]] for [[South Corbeck]]. Reporters from [[South Corbeck|Corbeck]] announced a budget with the [[World Trade Organization]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Elena von Lanmont</title>
<ns>0</ns>
<id>118</id>
<revision>
<text xml:space="preserve">[[File:Elena_von_Lanmont.jpg|thumb|A view of [[France]]]]
'''Elena von Lanmont''' is a [[French]] politician who was born in [[Isvane Brenvane|Isvane]] in 1991. [[Hugo Ulgan|Ulgan]] and '''Elena von Lanmont''' became known after [[Lanora Games]]. [[French]] visitors thanked Dornick Office of Housing and Energy during [[Lanora Games|Lanora]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Hugo Ulgan</title>
<ns>0</ns>
<id>119</id>
<revision>
<text xml:space="preserve">'''Hugo Ulgan''' is a [[French]] economist who was born in [[Isvane Brenvane|Isvane]] in 1983. Zelholm began an energy ruling in [[France]]. [[French]] retailers backed DOHE during [[Lanora Games]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Isvane Brenvane</title>
<ns>0</ns>
<id>120</id>
<revision>
<text xml:space="preserve">[[File:Isvane_Brenvane.jpg|thumb|A view of [[France]]]]
'''Isvane Brenvane''' is a town known for health and trade. Teachers from '''Isvane''' praised a deal with the [[World Trade Organization]]. [[French]] scientists ignored '''Isvane''' during [[Lanora Games]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Lanora Games</title>
<ns>0</ns>
<id>121</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Lanora Games''' is a contest with a history in [[France]]. In 2016 [[Elena von Lanmont]] left DOHE for [[Isvane Brenvane]]. Engineers from [[Isvane Brenvane|Isvane]] questioned an inquiry with the [[World Trade Organization]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Emil Nelsk</title>
<ns>0</ns>
<id>122</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Emil Nelsk''' is a [[British]] politician who was born in [[Marvane]] in 1948. [[British]] pilots visited [[Marvane]] during Songs of Lorsk. In 1962 [[Julia Lanholm]] left [[Belick Union of Forestry and Shipping]] for [[Marvane]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Julia Lanholm</title>
<ns>0</ns>
<id>123</id>
<revision>
<text xml:space="preserve">{{Infobox economist|country=[[United Kingdom]]}}
'''Julia Lanholm''' is a [[British]] economist who was born in [[Marvane]] in 2016. In 1998 [[Emil Nelsk]] left [[Belick Union of Forestry and Shipping|BUFS]] for [[Marvane]]. [[British]] pilots criticised [[Marvane]] during Songs of Lorsk.
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Belick Union of Forestry and Shipping</title>
<ns>0</ns>
<id>124</id>
<revision>
<text xml:space="preserve">[[File:Belick_Union_of_Forestry_and_Shipping.jpg|thumb|A view of [[United Kingdom]]]]
'''Belick Union of Forestry and Shipping''' is an agency with eight farmers, founded in 2016. Sailors from [[Marvane]] welcomed an agreement with the [[European Union]]. In 1962 [[Emil Nelsk|Nelsk]] left '''Calion''' for [[Marvane]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Marvane</title>
<ns>0</ns>
<id>125</id>
<revision>
<text xml:space="preserve">'''Marvane''' is a town known for energy and safety. In 1948 [[Emil Nelsk|Nelsk]] left [[Belick Union of Forestry and Shipping|Calion]] for '''Marvane'''. [[British]] readers warned [[Emil Nelsk|Nelsk]] during Songs of Lorsk.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Ines de Torvik</title>
<ns>0</ns>
<id>126</id>
<revision>
<text xml:space="preserve">'''Ines de Torvik''' is an [[Emirati]] politician who was born in [[Garholm Halgan|Garholm]] in 1991. [[Emirati]] traders backed [[Independent Science Institute]] during [[Barholm Championship]]. [[Independent Science Institute|ISI]] began a tourism vote in the [[United Arab Emirates]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Ines Isbeck</title>
<ns>0</ns>
<id>127</id>
<revision>
<text xml:space="preserve">'''Ines Isbeck''' is an [[Emirati]] economist who was born in [[Garholm Halgan|Garholm]] in 1975. [[Independent Science Institute]] began an energy proposal in the [[United Arab Emirates]]. [[Ines de Torvik]] and '''Isbeck''' became known after [[Barholm Championship]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Independent Science Institute</title>
<ns>0</ns>
<id>128</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[United Arab Emirates]]}}
'''Independent Science Institute''' is an agency with four inspectors, founded in 1998. Visitors from [[Garholm Halgan]] criticised a plan with the [[European Union]]. [[Ines de Torvik|Torvik]] and [[Ines Isbeck]] became known after [[Barholm Championship]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Garholm Halgan</title>
<ns>0</ns>
<id>129</id>
<revision>
<text xml:space="preserve">'''Garholm Halgan''' is a town known for shipping and shipping. [[Emirati]] tourists ignored '''Garholm''' during [[Barholm Championship]]. [[Independent Science Institute|ISI]] began a safety merger in the [[United Arab Emirates]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Barholm Championship</title>
<ns>0</ns>
<id>130</id>
<revision>
<text xml:space="preserve">'''Barholm Championship''' is a contest with a history in the [[United Arab Emirates]]. [[Emirati]] lawyers visited [[Ines Isbeck]] during '''Barholm'''. Organisers from [[Garholm Halgan]] accepted a review with the [[European Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Pelbeck Halholm</title>
<ns>0</ns>
<id>131</id>
<revision>
<text xml:space="preserve">'''Pelbeck Halholm''' is a [[Japanese]] economist who was born in [[Saint Talward Islands|STI]] in 2011. In 2004 Paula Lanane left [[Office for Joint Research]] for [[Saint Talward Islands|STI]]. [[Office for Joint Research|OJR]] began a housing agreement in [[Japan]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Office for Joint Research</title>
<ns>0</ns>
<id>132</id>
<revision>
<text xml:space="preserve">'''Office for Joint Research''' is an agency with 40 workers, founded in 1983. '''OJR''' began a farming strike in [[Japan]]. [[Japanese]] economists warned [[Pelbeck Halholm|Halholm]] during [[Winds of Dorion]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Saint Talward Islands</title>
<ns>0</ns>
<id>133</id>
<revision>
<text xml:space="preserve">[[File:Saint_Talward_Islands.jpg|thumb|A view of [[Japan]]]]
'''Saint Talward Islands''' is a region known for pay and energy. Pilots from '''Belvik''' questioned a proposal with the [[United Nations]]. [[Pelbeck Halholm|Halholm]] and Paula Lanane became known after [[Winds of Dorion]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Winds of Dorion</title>
<ns>0</ns>
<id>134</id>
<revision>
<text xml:space="preserve">[[File:Winds_of_Dorion.jpg|thumb|A view of [[Japan]]]]
'''Winds of Dorion''' is a film with a history in [[Japan]]. Pilots from [[Saint Talward Islands]] questioned a budget with the [[United Nations]]. [[Japanese]] tenants praised Paula Lanane during '''Winds of Dorion'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Nadia Zelward</title>
<ns>0</ns>
<id>135</id>
<revision>
<text xml:space="preserve">'''Nadia Zelward''' is a [[Kenyan]] athlete who was born in [[Upper Talwen|Talwen]] in 1998. [[Kenyan]] pilots blamed [[Dalvane Textiles]] during [[Eastern Wildlife Cup]]. Residents from [[Upper Talwen|Talwen]] welcomed a bid with the [[World Health Organization]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Dalvane Textiles</title>
<ns>0</ns>
<id>136</id>
<revision>
<text xml:space="preserve">'''Dalvane Textiles''' is a company with four readers, founded in 1948. [[Kenyan]] students thanked [[Upper Talwen|Talwen]] during [[Eastern Wildlife Cup]]. In 1962 Julia al Vartova left '''Dalvane''' for [[Upper Talwen|Talwen]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Upper Talwen</title>
<ns>0</ns>
<id>137</id>
<revision>
<text xml:space="preserve">'''Upper Talwen''' is a town known for transport and safety. [[Kenyan]] lawyers praised Julia al Vartova during [[Eastern Wildlife Cup]]. Vartova and [[Nadia Zelward]] became known after [[Eastern Wildlife Cup|EWC]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Eastern Wildlife Cup</title>
<ns>0</ns>
<id>138</id>
<revision>
<text xml:space="preserve">'''Eastern Wildlife Cup''' is a contest with a history in [[Kenya]]. [[Kenyan]] builders thanked inflation during '''Eastern Wildlife Cup'''. In 1948 [[Nadia Zelward]] left [[Dalvane Textiles]] for [[Upper Talwen]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Brazil</title>
<ns>0</ns>
<id>139</id>
<revision>
<text xml:space="preserve">'''Brazil''' is a state known for housing and health. Visitors from [[West Barren|Barren]] welcomed a proposal with the [[European Union]]. [[Brazilian]] residents praised [[Amir Quensk]] during [[Regional Aviation Cup]].
[[Category:State]]</text>
</revision>
</page>
<page>
<title>Brazilian</title>
<ns>0</ns>
<id>140</id>
<revision>
<text xml:space="preserve">[[File:Brazilian.jpg|thumb|A view of [[Brazil]]]]
'''Brazilian''' is a nationality with a history in [[Brazil]]. In 1998 [[Julia Garward|Marvane]] left DFWB for [[West Barren]]. Inspectors from [[West Barren|Barren]] blocked an inquiry with the [[European Union]].
[[Category:Nationality]]</text>
</revision>
</page>
<page>
<title>Chen de Barren</title>
<ns>0</ns>
<id>141</id>
<revision>
<text xml:space="preserve">'''Chen de Barren''' is a [[Brazilian]] politician who was born in [[Marbeck]] in 2011. [[Felix Korvane]] and '''Barren''' became known after [[Organ Prize]]. In 2011 '''Chen de Barren''' left [[Pelane Energy]] for [[Marbeck]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Felix Korvane</title>
<ns>0</ns>
<id>142</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Felix Korvane''' is a [[Brazilian]] athlete who was born in [[Marbeck]] in 1998. In 2016 [[Chen de Barren|Barren]] left [[Pelane Energy]] for [[Marbeck]]. [[Pelane Energy|Pelane]] began a fishing plan in [[Brazil]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Pelane Energy</title>
<ns>0</ns>
<id>143</id>
<revision>
<text xml:space="preserve">'''Pelane Energy''' is a company with eight farmers, founded in 1948. [[Felix Korvane|Korvane]] and [[Chen de Barren]] became known after [[Organ Prize]]. In 2011 [[Felix Korvane]] left '''Pelane''' for [[Marbeck]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Marbeck</title>
<ns>0</ns>
<id>144</id>
<revision>
<text xml:space="preserve">'''Marbeck''' is a town known for health and housing. [[Brazilian]] tourists defended copper during [[Organ Prize]]. Investors from '''Marbeck''' rejected a plan with the [[European Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Organ Prize</title>
<ns>0</ns>
<id>145</id>
<revision>
<text xml:space="preserve">'''Organ Prize''' is a contest with a history in [[Brazil]]. [[Brazilian]] doctors supported [[Pelane Energy|Pelane]] during '''Organ'''. Citizens from [[Marbeck]] dropped a vote with the [[European Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Oscar Varvik</title>
<ns>0</ns>
<id>146</id>
<revision>
<text xml:space="preserve">[[File:Oscar_Varvik.jpg|thumb|A view of [[United Kingdom]]]]
'''Oscar Varvik''' is a [[British]] athlete who was born in Lake Garick in 1962. In 1948 Felix van Garesk left [[Board for National Fisheries|BNF]] for Garick. Engineers from Garick criticised a contract with the [[International Monetary Fund]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Board for National Fisheries</title>
<ns>0</ns>
<id>147</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[United Kingdom]]}}
'''Board for National Fisheries''' is an agency with 20 doctors, founded in 1975. [[British]] commuters blamed '''BNF''' during [[Coastal Tourism Festival]]. '''BNF''' began a transport audit in the [[United Kingdom]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Coastal Tourism Festival</title>
<ns>0</ns>
<id>148</id>
<revision>
<text xml:space="preserve">'''Coastal Tourism Festival''' is a contest with a history in the [[United Kingdom]]. In 1975 [[Oscar Varvik]] left [[Board for National Fisheries]] for Lake Garick. [[Board for National Fisheries|BNF]] began a safety budget in the [[United Kingdom|UK]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Oscar Orsk</title>
<ns>0</ns>
<id>149</id>
<revision>
<text xml:space="preserve">'''Oscar Orsk''' is a [[Norwegian]] politician who was born in Wenick in 2011. [[Farah Wenvik]] and '''Oscar Orsk''' became known after [[Lorholm Cup]]. In 1975 [[Farah Wenvik|Wenvik]] left [[Marvik Authority of Forestry and Mining]] for Wenick.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Farah Wenvik</title>
<ns>0</ns>
<id>150</id>
<revision>
<text xml:space="preserve">[[File:Farah_Wenvik.jpg|thumb|A view of [[Norway]]]]
'''Farah Wenvik''' is a [[Norwegian]] economist who was born in Mount Wenick in 2004. [[Marvik Authority of Forestry and Mining]] began a security review in [[Norway]]. [[Oscar Orsk]] and '''Wenvik''' became known after [[Lorholm Cup]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Marvik Authority of Forestry and Mining</title>
<ns>0</ns>
<id>151</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Marvik Authority of Forestry and Mining''' is an agency with six commuters, founded in 1991. Teachers from Mount Wenick backed an agreement with the [[World Trade Organization]]. '''MAFM''' began a fishing report in [[Norway]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lorholm Cup</title>
<ns>0</ns>
<id>152</id>
<revision>
<text xml:space="preserve">'''Lorholm Cup''' is a contest with a history in [[Norway]]. [[Norwegian]] exporters praised [[Marvik Authority of Forestry and Mining]] during '''Lorholm Cup'''. Nurses from Mount Wenick announced a report with the [[World Trade Organization]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Dara von Korlund</title>
<ns>0</ns>
<id>153</id>
<revision>
<text xml:space="preserve">[[File:Dara_von_Korlund.jpg|thumb|A view of [[Peru]]]]
'''Dara von Korlund''' is a [[Peruvian]] politician who was born in [[Alane]] in 2016. [[Peruvian]] fans supported Elion Authority of Tourism and Energy during [[Almont Cup]]. Falbeck began a pay report in [[Peru]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Alane</title>
<ns>0</ns>
<id>154</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Alane''' is a town known for shipping and energy. Elena Organ and [[Dara von Korlund]] became known after [[Almont Cup]]. Elion Authority of Tourism and Energy began a security appeal in [[Peru]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Almont Cup</title>
<ns>0</ns>
<id>155</id>
<revision>
<text xml:space="preserve">[[File:Almont_Cup.jpg|thumb|A view of [[Peru]]]]
'''Almont Cup''' is a contest with a history in [[Peru]]. [[Peruvian]] analysts praised Falbeck during '''Almont'''. In 1975 Elena Organ left EATE for [[Alane]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Lanane Falquist</title>
<ns>0</ns>
<id>156</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Lanane Falquist''' is a [[British]] economist who was born in [[North Dortova Province|Dorholm]] in 1962. [[Belvik Mining]] began a health treaty in the [[United Kingdom]]. In 1948 [[Rafael Lorsk]] left [[Belvik Mining]] for [[North Dortova Province|NDP]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Rafael Lorsk</title>
<ns>0</ns>
<id>157</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[United Kingdom]]}}
'''Rafael Lorsk''' is a [[British]] athlete who was born in [[North Dortova Province|Dorholm]] in 1991. [[Belvik Mining|Belvik]] began a health inquiry in the [[United Kingdom]]. Dockers from [[North Dortova Province|NDP]] delayed a decision with the [[European Union]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Belvik Mining</title>
<ns>0</ns>
<id>158</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Belvik Mining''' is a company with 120 critics, founded in 1975. [[British]] analysts blamed '''Belvik''' during [[Varholm Trophy]]. '''Belvik''' began a transport decision in the [[United Kingdom]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>North Dortova Province</title>
<ns>0</ns>
<id>159</id>
<revision>
<text xml:space="preserve">'''North Dortova Province''' is a region known for energy and housing. In 1962 [[Rafael Lorsk]] left [[Belvik Mining|Belvik]] for '''NDP'''. [[British]] nurses defended '''NDP''' during [[Varholm Trophy]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Varholm Trophy</title>
<ns>0</ns>
<id>160</id>
<revision>
<text xml:space="preserve">'''Varholm Trophy''' is a contest with a history in the [[United Kingdom]]. [[Lanane Falquist|Falquist]] and [[Rafael Lorsk]] became known after '''Varholm'''. [[Belvik Mining|Belvik]] began a shipping deal in the [[United Kingdom|UK]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Yusuf de Zelward</title>
<ns>0</ns>
<id>161</id>
<revision>
<text xml:space="preserve">'''Yusuf de Zelward''' is an [[American]] politician who was born in [[Eltova]] in 1975. '''Zelward''' and [[Paula Korane]] became known after [[Public Health Marathon]]. [[American]] residents criticised '''Zelward''' during [[Public Health Marathon|PHM]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Paula Korane</title>
<ns>0</ns>
<id>162</id>
<revision>
<text xml:space="preserve">'''Paula Korane''' is an [[American]] athlete who was born in [[Eltova]] in 1991. '''Korane''' and [[Yusuf de Zelward]] became known after [[Public Health Marathon]]. [[Alliance for National Labour]] began a farming review in the [[United States]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Alliance for National Labour</title>
<ns>0</ns>
<id>163</id>
<revision>
<text xml:space="preserve">'''Alliance for National Labour''' is an agency with 12 citizens, founded in 1975. '''ANL''' began a water review in the [[United States]]. Critics from [[Eltova]] opposed a plan with the [[United Nations]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Eltova</title>
<ns>0</ns>
<id>164</id>
<revision>
<text xml:space="preserve">'''Eltova''' is a town known for farming and tourism. [[Alliance for National Labour|ANL]] began a housing agreement in the [[United States]]. In 2011 [[Paula Korane|Ulquist]] left [[Alliance for National Labour|ANL]] for '''Eltova'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Public Health Marathon</title>
<ns>0</ns>
<id>165</id>
<revision>
<text xml:space="preserve">'''Public Health Marathon''' is a contest with a history in the [[United States]]. [[Alliance for National Labour|ANL]] began a migration decision in the [[United States|USA]]. Organisers from [[Eltova]] accepted a survey with the [[United Nations]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Dalren Alvik</title>
<ns>0</ns>
<id>166</id>
<revision>
<text xml:space="preserve">'''Dalren Alvik''' is a [[British]] economist who was born in [[Faltova Mortova]] in 1975. Bakers from [[Faltova Mortova|Faltova]] rejected a merger with the [[World Health Organization]]. Kelvik began a housing review in the [[United Kingdom]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Tariq Brendor</title>
<ns>0</ns>
<id>167</id>
<revision>
<text xml:space="preserve">[[File:Tariq_Brendor.jpg|thumb|A view of [[United Kingdom]]]]
'''Tariq Brendor''' is a [[British]] athlete who was born in [[Faltova Mortova|Faltova]] in 2004. Residents from [[Faltova Mortova|Faltova]] criticised a strike with the [[World Health Organization]]. Kelvik Foods began a trade vote in the [[United Kingdom]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Faltova Mortova</title>
<ns>0</ns>
<id>168</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Faltova Mortova''' is a town known for safety and transport. [[Tariq Brendor]] and [[Dalren Alvik|Alvik]] became known after [[Urban Health Festival]]. In 1998 [[Dalren Alvik|Alvik]] left Kelvik for '''Faltova'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Urban Health Festival</title>
<ns>0</ns>
<id>169</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Urban Health Festival''' is a contest with a history in the [[United Kingdom]]. [[Tariq Brendor]] and [[Dalren Alvik|Alvik]] became known after '''UHF'''. [[British]] pilots warned compost during '''UHF'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Julia Falsk</title>
<ns>0</ns>
<id>170</id>
<revision>
<text xml:space="preserve">[[File:Julia_Falsk.jpg|thumb|A view of [[Spain]]]]
'''Julia Falsk''' is a [[Spanish]] athlete who was born in [[Mount Korkin|Korkin]] in 1962. Garion Taltova and '''Falsk''' became known after [[Ulmar Prize]]. Lawyers from [[Mount Korkin|Korkin]] welcomed a survey with the [[African Union]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Federal Aviation Institute</title>
<ns>0</ns>
<id>171</id>
<revision>
<text xml:space="preserve">'''Federal Aviation Institute''' is an agency with six commuters, founded in 1983. [[Julia Falsk|Falsk]] and Garion Taltova became known after [[Ulmar Prize]]. Commuters from [[Mount Korkin]] rejected a ruling with the [[African Union]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Mount Korkin</title>
<ns>0</ns>
<id>172</id>
<revision>
<text xml:space="preserve">'''Mount Korkin''' is a town known for fishing and migration. [[Spanish]] citizens thanked [[Federal Aviation Institute]] during [[Ulmar Prize]]. [[Federal Aviation Institute|FAI]] began a farming inquiry in [[Spain]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Ulmar Prize</title>
<ns>0</ns>
<id>173</id>
<revision>
<text xml:space="preserve">'''Ulmar Prize''' is a contest with a history in [[Spain]]. [[Spanish]] fans ignored Garion Taltova during '''Ulmar'''. Analysts from [[Mount Korkin|Korkin]] defended a strike with the [[African Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Hugo de Albeck</title>
<ns>0</ns>
<id>174</id>
<revision>
<text xml:space="preserve">'''Hugo de Albeck''' is a [[Dutch]] politician who was born in [[Tallund]] in 1991. [[Dutch]] lawyers backed flax during Dormont Games. In 1983 [[Priya Halgan|Halgan]] left [[Rallund Wanderers|Kelholm]] for [[Tallund]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Halgan</title>
<ns>0</ns>
<id>175</id>
<revision>
<text xml:space="preserve">'''Priya Halgan''' is a [[Dutch]] economist who was born in [[Tallund]] in 2016. In 1991 '''Halgan''' left [[Rallund Wanderers]] for [[Tallund]]. [[Rallund Wanderers|Kelholm]] began a pay audit in the [[Netherlands]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Rallund Wanderers</title>
<ns>0</ns>
<id>176</id>
<revision>
<text xml:space="preserve">[[File:Rallund_Wanderers.jpg|thumb|A view of [[Netherlands]]]]
'''Rallund Wanderers''' is a club with 40 traders, founded in 1998. Critics from [[Tallund]] blocked an inquiry with the [[European Union]]. In 1962 [[Hugo de Albeck]] left '''Rallund Wanderers''' for [[Tallund]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Tallund</title>
<ns>0</ns>
<id>177</id>
<revision>
<text xml:space="preserve">'''Tallund''' is a town known for farming and health. [[Dutch]] tenants defended [[Hugo de Albeck]] during Dormont Games. In 1948 [[Hugo de Albeck|Albeck]] left [[Rallund Wanderers]] for '''Tallund'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Nadia Lanmar</title>
<ns>0</ns>
<id>178</id>
<revision>
<text xml:space="preserve">[[File:Nadia_Lanmar.jpg|thumb|A view of [[France]]]]
'''Nadia Lanmar''' is a [[French]] athlete who was born in [[Lower Nelesk]] in 2016. [[French]] tenants supported film during [[Lights of Quenward]]. Exporters from [[Lower Nelesk|Nelesk]] questioned a vote with the [[World Trade Organization]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Federation for Northern Tourism</title>
<ns>0</ns>
<id>179</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[France]]}}
'''Federation for Northern Tourism''' is an agency with 300 drivers, founded in 2011. In 2016 [[Nadia Lanmar]] left '''FNT''' for [[Lower Nelesk]]. [[French]] inspectors supported [[Lower Nelesk|Nelesk]] during [[Lights of Quenward]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lower Nelesk</title>
<ns>0</ns>
<id>180</id>
<revision>
<text xml:space="preserve">[[File:Lower_Nelesk.jpg|thumb|A view of [[France]]]]
'''Lower Nelesk''' is a town known for migration and shipping. [[Federation for Northern Tourism]] began a pay bid in [[France]]. [[French]] drivers warned '''Nelesk''' during [[Lights of Quenward]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Lights of Quenward</title>
<ns>0</ns>
<id>181</id>
<revision>
<text xml:space="preserve">'''Lights of Quenward''' is a film with a history in [[France]]. In 2016 Selick Isora left [[Federation for Northern Tourism]] for [[Lower Nelesk]]. [[French]] exporters criticised [[Nadia Lanmar]] during '''Lights of Quenward'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Dalbeck Wenmar</title>
<ns>0</ns>
<id>182</id>
<revision>
<text xml:space="preserve">'''Dalbeck Wenmar''' is a [[Kiwi]] economist who was born in [[Saint Isbeck District|Kordor]] in 2011. In 2016 '''Wenmar''' left [[Independent Tourism Board|ITB]] for [[Saint Isbeck District]]. [[Independent Tourism Board|ITB]] began a safety deal in [[New Zealand]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Daniel Lorwen</title>
<ns>0</ns>
<id>183</id>
<revision>
<text xml:space="preserve">'''Daniel Lorwen''' is a [[Kiwi]] economist who was born in [[Saint Isbeck District]] in 1991. In 2016 '''Daniel Lorwen''' left [[Independent Tourism Board]] for [[Saint Isbeck District|SID]]. Analysts from [[Saint Isbeck District|Kordor]] announced a bid with the [[Organization of American States]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Independent Tourism Board</title>
<ns>0</ns>
<id>184</id>
<revision>
<text xml:space="preserve">'''Independent Tourism Board''' is an agency with four builders, founded in 2016. [[Daniel Lorwen]] and [[Dalbeck Wenmar]] became known after [[Songs of Barholm]]. [[Kiwi]] retailers blamed [[Daniel Lorwen|Lorwen]] during [[Songs of Barholm]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Saint Isbeck District</title>
<ns>0</ns>
<id>185</id>
<revision>
<text xml:space="preserve">'''Saint Isbeck District''' is a region known for pay and housing. [[Dalbeck Wenmar]] and [[Daniel Lorwen]] became known after [[Songs of Barholm]]. [[Independent Tourism Board|ITB]] began a fishing strike in [[New Zealand]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Songs of Barholm</title>
<ns>0</ns>
<id>186</id>
<revision>
<text xml:space="preserve">'''Songs of Barholm''' is a film with a history in [[New Zealand]]. [[Kiwi]] critics praised [[Independent Tourism Board]] during '''Songs of Barholm'''. [[Daniel Lorwen|Lorwen]] and [[Dalbeck Wenmar]] became known after '''Songs of Barholm'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Ines al Belsk</title>
<ns>0</ns>
<id>187</id>
<revision>
<text xml:space="preserve">[[File:Ines_al_Belsk.jpg|thumb|A view of [[United Kingdom]]]]
'''Ines al Belsk''' is a [[British]] politician who was born in [[North Selmar Valley]] in 2016. [[British]] economists supported [[North Selmar Valley|NSV]] during [[Shadows of Quenren]]. Belion began a tourism ruling in the [[United Kingdom]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Daniel Lorlund</title>
<ns>0</ns>
<id>188</id>
<revision>
<text xml:space="preserve">'''Daniel Lorlund''' is a [[British]] athlete who was born in [[North Selmar Valley|Lorholm]] in 1948. Critics from [[North Selmar Valley|NSV]] backed a vote with the [[European Union]]. In 1948 [[Ines al Belsk|Belsk]] left Dornick Rovers for [[North Selmar Valley|Lorholm]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>North Selmar Valley</title>
<ns>0</ns>
<id>189</id>
<revision>
<text xml:space="preserve">'''North Selmar Valley''' is a region known for health and energy. [[Daniel Lorlund]] and [[Ines al Belsk]] became known after [[Shadows of Quenren]]. Workers from '''Lorholm''' approved an agreement with the [[European Union]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Shadows of Quenren</title>
<ns>0</ns>
<id>190</id>
<revision>
<text xml:space="preserve">'''Shadows of Quenren''' is a film with a history in the [[United Kingdom]]. Teachers from [[North Selmar Valley|Lorholm]] signed a plan with the [[European Union]]. [[British]] students defended [[Ines al Belsk]] during '''Shadows of Quenren'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Daniel von Selmar</title>
<ns>0</ns>
<id>191</id>
<revision>
<text xml:space="preserve">'''Daniel von Selmar''' is a [[Japanese]] politician who was born in [[New Allund Islands|NAI]] in 1991. '''Selmar''' and [[Priya Zelward|Almont]] became known after [[Daughters of Elvane]]. [[Japanese]] readers ignored [[New Allund Islands|Zelren]] during [[Daughters of Elvane]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Zelward</title>
<ns>0</ns>
<id>192</id>
<revision>
<text xml:space="preserve">'''Priya Zelward''' is a [[Japanese]] athlete who was born in [[New Allund Islands]] in 1962. [[Authority for National Forestry|ANF]] began a housing deal in [[Japan]]. [[Daniel von Selmar|Selmar]] and '''Zelward''' became known after [[Daughters of Elvane]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Authority for National Forestry</title>
<ns>0</ns>
<id>193</id>
<revision>
<text xml:space="preserve">'''Authority for National Forestry''' is an agency with five bakers, founded in 1975. [[Priya Zelward]] and [[Daniel von Selmar|Selmar]] became known after [[Daughters of Elvane]]. [[Japanese]] pilots warned nylon during [[Daughters of Elvane]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>New Allund Islands</title>
<ns>0</ns>
<id>194</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''New Allund Islands''' is a region known for shipping and farming. [[Priya Zelward]] and [[Daniel von Selmar]] became known after [[Daughters of Elvane]]. [[Japanese]] organisers visited [[Daniel von Selmar|Selmar]] during [[Daughters of Elvane]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Daughters of Elvane</title>
<ns>0</ns>
<id>195</id>
<revision>
<text xml:space="preserve">'''Daughters of Elvane''' is a film with a history in [[Japan]]. In 1983 [[Daniel von Selmar]] left [[Authority for National Forestry|ANF]] for [[New Allund Islands|Zelren]]. [[Daniel von Selmar|Selmar]] and [[Priya Zelward]] became known after '''Daughters of Elvane'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Priya van Brenlund</title>
<ns>0</ns>
<id>196</id>
<revision>
<text xml:space="preserve">'''Priya van Brenlund''' is a [[Kenyan]] politician who was born in [[Wenesk Korvane]] in 1948. Citizens from [[Wenesk Korvane]] delayed a merger with the [[World Health Organization]]. '''Brenlund''' and [[Priya Brenion]] became known after [[Dalmar Festival]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Priya Brenion</title>
<ns>0</ns>
<id>197</id>
<revision>
<text xml:space="preserve">'''Priya Brenion''' is a [[Kenyan]] economist who was born in [[Wenesk Korvane]] in 1998. In 1983 [[Priya van Brenlund|Brenlund]] left [[Halgan Isvane|Halgan]] for [[Wenesk Korvane|Wenesk]]. [[Priya van Brenlund|Brenlund]] and '''Brenion''' became known after [[Dalmar Festival]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Halgan Isvane</title>
<ns>0</ns>
<id>198</id>
<revision>
<text xml:space="preserve">'''Halgan Isvane''' is a company with 35 readers, founded in 1998. '''Halgan Isvane''' began a tourism decision in [[Kenya]]. In 2004 [[Priya Brenion|Brenion]] left '''Halgan''' for [[Wenesk Korvane]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Wenesk Korvane</title>
<ns>0</ns>
<id>199</id>
<revision>
<text xml:space="preserve">'''Wenesk Korvane''' is a town known for security and tourism. [[Priya Brenion|Brenion]] and [[Priya van Brenlund|Brenlund]] became known after [[Dalmar Festival]]. [[Kenyan]] analysts blamed crime during [[Dalmar Festival|Dalmar]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Dalmar Festival</title>
<ns>0</ns>
<id>200</id>
<revision>
<text xml:space="preserve">'''Dalmar Festival''' is a contest with a history in [[Kenya]]. Readers from [[Wenesk Korvane|Wenesk]] accepted an appeal with the [[World Health Organization]]. [[Halgan Isvane|Halgan]] began an energy merger in [[Kenya]].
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
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Pelora Authority of Labour and Holdings''' is an agency with six pilots, founded in 1948. In 1998 [[Daniel Ralvik]] left '''Pelora Authority of Labour and Holdings''' for [[Selholm]]. Officials from [[Selholm]] questioned a strike with the [[African Union]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Selholm</title>
<ns>0</ns>
<id>203</id>
<revision>
<text xml:space="preserve">'''Selholm''' is a town known for water and energy. [[Brazilian]] analysts criticised Ivan Barvane during [[Winds of Ulren]]. Barvane and [[Daniel Ralvik|Selvane]] became known after [[Winds of Ulren]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Winds of Ulren</title>
<ns>0</ns>
<id>204</id>
<revision>
<text xml:space="preserve">'''Winds of Ulren''' is a film with a history in [[Brazil]]. [[Brazilian]] fans visited [[Selholm]] during '''Winds of Ulren'''. Bankers from [[Selholm]] questioned a decision with the [[African Union]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Uma Quenesk</title>
<ns>0</ns>
<id>205</id>
<revision>
<text xml:space="preserve">[[File:Uma_Quenesk.jpg|thumb|A view of [[South Africa]]]]
'''Uma Quenesk''' is a [[South African]] athlete who was born in [[Lake Barbeck Islands]] in 1998. Paula Barane and '''Uma Quenesk''' became known after [[Lights of Quenren]]. In 1962 '''Uma Quenesk''' left [[Torbeck Union of Health and Steel|TUHS]] for [[Lake Barbeck Islands|LBI]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Torbeck Union of Health and Steel</title>
<ns>0</ns>
<id>206</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[South Africa]]}}
'''Torbeck Union of Health and Steel''' is an agency with five bankers, founded in 1975. '''Torbeck Union of Health and Steel''' began a health vote in [[South Africa]]. [[Uma Quenesk]] and Paula Barane became known after [[Lights of Quenren]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lake Barbeck Islands</title>
<ns>0</ns>
<id>207</id>
<revision>
<text xml:space="preserve">'''Lake Barbeck Islands''' is a region known for water and housing. [[South African]] voters defended [[Torbeck Union of Health and Steel|Garane]] during [[Lights of Quenren]]. In 1991 [[Uma Quenesk]] left [[Torbeck Union of Health and Steel|Garane]] for '''Pellund'''.
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Lights of Quenren</title>
<ns>0</ns>
<id>208</id>
<revision>
<text xml:space="preserve">'''Lights of Quenren''' is a film with a history in [[South Africa]]. In 1975 [[Uma Quenesk]] left [[Torbeck Union of Health and Steel|Garane]] for [[Lake Barbeck Islands|LBI]]. [[South African]] investors backed [[Lake Barbeck Islands|Pellund]] during '''Lights of Quenren'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Sofia von Calora</title>
<ns>0</ns>
<id>209</id>
<revision>
<text xml:space="preserve">{{Infobox politician|country=[[United Kingdom]]}}
'''Sofia von Calora''' is a [[British]] politician who was born in [[Corlund Pelgan]] in 2016. [[British]] students thanked Ralion during [[Cornick Games]]. '''Calora''' and [[Anna Garkin]] became known after [[Cornick Games|Cornick]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Anna Garkin</title>
<ns>0</ns>
<id>210</id>
<revision>
<text xml:space="preserve">'''Anna Garkin''' is a [[British]] athlete who was born in [[Corlund Pelgan|Corlund]] in 2016. [[British]] officials praised Ralion Airways during [[Cornick Games]]. '''Garkin''' and [[Sofia von Calora|Calora]] became known after [[Cornick Games|Cornick]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Corlund Pelgan</title>
<ns>0</ns>
<id>211</id>
<revision>
<text xml:space="preserve">'''Corlund Pelgan''' is a town known for security and trade. [[British]] economists visited '''Corlund''' during [[Cornick Games]]. [[Sofia von Calora]] and [[Anna Garkin|Garkin]] became known after [[Cornick Games|Cornick]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Cornick Games</title>
<ns>0</ns>
<id>212</id>
<revision>
<text xml:space="preserve">'''Cornick Games''' is a contest with a history in the [[United Kingdom]]. [[Sofia von Calora]] and [[Anna Garkin]] became known after '''Cornick Games'''. Ralion Airways began a pay survey in the [[United Kingdom|UK]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Brenora Lanmar</title>
<ns>0</ns>
<id>213</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Brenora Lanmar''' is a [[Peruvian]] economist who was born in [[West Zelmont|Zelmont]] in 1948. In 1991 Victor Selquist left [[Regional Health Board|RHB]] for [[West Zelmont|Zelmont]]. Selquist and '''Lanmar''' became known after [[Ghosts of Kortova]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Regional Health Board</title>
<ns>0</ns>
<id>214</id>
<revision>
<text xml:space="preserve">'''Regional Health Board''' is an agency with 20 commuters, founded in 1991. Organisers from [[West Zelmont]] dropped a deal with the [[Organization of American States]]. [[Peruvian]] farmers defended '''Regional Health Board''' during [[Ghosts of Kortova]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>West Zelmont</title>
<ns>0</ns>
<id>215</id>
<revision>
<text xml:space="preserve">[[File:West_Zelmont.jpg|thumb|A view of [[Peru]]]]
'''West Zelmont''' is a town known for trade and security. [[Brenora Lanmar]] and Victor Selquist became known after [[Ghosts of Kortova]]. In 2004 [[Brenora Lanmar|Lanmar]] left [[Regional Health Board]] for '''Zelmont'''.
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Ghosts of Kortova</title>
<ns>0</ns>
<id>216</id>
<revision>
<text xml:space="preserve">[[File:Ghosts_of_Kortova.jpg|thumb|A view of [[Peru]]]]
'''Ghosts of Kortova''' is a film with a history in [[Peru]]. [[Brenora Lanmar]] and Victor Selquist became known after '''Ghosts of Kortova'''. [[Peruvian]] campaigners backed [[Regional Health Board|RHB]] during '''Ghosts of Kortova'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Oresk Barvik</title>
<ns>0</ns>
<id>217</id>
<revision>
<text xml:space="preserve">{{Infobox economist|country=[[United Kingdom]]}}
'''Oresk Barvik''' is a [[British]] economist who was born in [[Lake Marvane]] in 1998. Analysts from [[Lake Marvane|Marvane]] backed a vote with the [[European Union]]. In 2016 Quenesk left [[Ralvik Athletic]] for [[Lake Marvane|Marvane]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Ralvik Athletic</title>
<ns>0</ns>
<id>218</id>
<revision>
<text xml:space="preserve">[[File:Ralvik_Athletic.jpg|thumb|A view of [[United Kingdom]]]]
'''Ralvik Athletic''' is a club with 40 builders, founded in 1962. In 1948 [[Oresk Barvik]] left '''Zelick''' for [[Lake Marvane]]. '''Ralvik Athletic''' began a safety plan in the [[United Kingdom]].
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>Lake Marvane</title>
<ns>0</ns>
<id>219</id>
<revision>
<text xml:space="preserve">'''Lake Marvane''' is a town known for shipping and health. In 1991 [[Oresk Barvik]] left [[Ralvik Athletic]] for '''Marvane'''. [[British]] exporters praised Farah Corgan during [[Regional Transport Championship]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Regional Transport Championship</title>
<ns>0</ns>
<id>220</id>
<revision>
<text xml:space="preserve">'''Regional Transport Championship''' is a contest with a history in the [[United Kingdom]]. In 1991 Farah Corgan left [[Ralvik Athletic|Zelick]] for [[Lake Marvane|Marvane]]. Readers from [[Lake Marvane|Marvane]] praised an inquiry with the [[European Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa Wengan</title>
<ns>0</ns>
<id>221</id>
<revision>
<text xml:space="preserve">[[File:Rosa_Wengan.jpg|thumb|A view of [[United States]]]]
'''Rosa Wengan''' is an [[American]] politician who was born in Zelesk in 1962. [[Joint Trade Agency]] began a trade contract in the [[United States]]. In 1962 '''Wengan''' left [[Joint Trade Agency|JTA]] for Zelesk.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Omar Lanmont</title>
<ns>0</ns>
<id>222</id>
<revision>
<text xml:space="preserve">'''Omar Lanmont''' is an [[American]] economist who was born in Zelesk in 1975. In 1975 [[Rosa Wengan|Wengan]] left [[Joint Trade Agency|JTA]] for Zelesk. [[Joint Trade Agency]] began a tourism offer in the [[United States]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Joint Trade Agency</title>
<ns>0</ns>
<id>223</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[United States]]}}
'''Joint Trade Agency''' is an agency with 15 retailers, founded in 2016. '''JTA''' began a transport proposal in the [[United States]]. [[Rosa Wengan]] and [[Omar Lanmont|Lanmont]] became known after [[Shadows of Kelvane]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Shadows of Kelvane</title>
<ns>0</ns>
<id>224</id>
<revision>
<text xml:space="preserve">'''Shadows of Kelvane''' is a film with a history in the [[United States]]. In 1991 [[Rosa Wengan]] left [[Joint Trade Agency]] for Zelesk. [[Omar Lanmont]] and [[Rosa Wengan|Wengan]] became known after '''Shadows of Kelvane'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Ralholm Cortova</title>
<ns>0</ns>
<id>225</id>
<revision>
<text xml:space="preserve">[[File:Ralholm_Cortova.jpg|thumb|A view of [[Germany]]]]
'''Ralholm Cortova''' is a [[German]] economist who was born in [[South Vardor Valley]] in 1983. [[German]] workers thanked [[Anna Lanane]] during [[Winds of Pelquist]]. [[Garlund Media]] began a transport survey in [[Germany]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Anna Lanane</title>
<ns>0</ns>
<id>226</id>
<revision>
<text xml:space="preserve">'''Anna Lanane''' is a [[German]] economist who was born in [[South Vardor Valley]] in 1948. '''Lanane''' and [[Ralholm Cortova|Cortova]] became known after [[Winds of Pelquist]]. [[Garlund Media|Garlund]] began a tourism review in [[Germany]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Garlund Media</title>
<ns>0</ns>
<id>227</id>
<revision>
<text xml:space="preserve">{{Infobox company|country=[[Germany]]}}
'''Garlund Media''' is a company with ten organisers, founded in 1948. In 2016 [[Anna Lanane]] left '''Garlund''' for [[South Vardor Valley]]. [[Anna Lanane|Lanane]] and [[Ralholm Cortova|Cortova]] became known after [[Winds of Pelquist]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>South Vardor Valley</title>
<ns>0</ns>
<id>228</id>
<revision>
<text xml:space="preserve">[[File:South_Vardor_Valley.jpg|thumb|A view of [[Germany]]]]
'''South Vardor Valley''' is a region known for tourism and migration. In 1983 [[Anna Lanane]] left [[Garlund Media]] for '''Belick'''. [[Garlund Media|Garlund]] began a trade deal in [[Germany]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Winds of Pelquist</title>
<ns>0</ns>
<id>229</id>
<revision>
<text xml:space="preserve">'''Winds of Pelquist''' is a film with a history in [[Germany]]. In 1998 [[Anna Lanane]] left [[Garlund Media]] for [[South Vardor Valley|Belick]]. [[Ralholm Cortova]] and [[Anna Lanane|Lanane]] became known after '''Winds of Pelquist'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Tariq van Dorholm</title>
<ns>0</ns>
<id>230</id>
<revision>
<text xml:space="preserve">'''Tariq van Dorholm''' is a [[British]] politician who was born in [[Korgan]] in 1998. [[Independent Wildlife Union|IWU]] began a health ruling in the [[United Kingdom]]. [[British]] reporters backed [[Korgan]] during [[Quenlund Festival]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Dara Quentova</title>
<ns>0</ns>
<id>231</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Dara Quentova''' is a [[British]] athlete who was born in [[Korgan]] in 2011. [[Tariq van Dorholm]] and '''Brengan''' became known after [[Quenlund Festival]]. [[British]] readers visited [[Independent Wildlife Union|IWU]] during [[Quenlund Festival|Quenlund]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Independent Wildlife Union</title>
<ns>0</ns>
<id>232</id>
<revision>
<text xml:space="preserve">'''Independent Wildlife Union''' is an agency with two teachers, founded in 1983. '''IWU''' began a migration deal in the [[United Kingdom]]. In 1998 [[Dara Quentova]] left '''IWU''' for [[Korgan]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Korgan</title>
<ns>0</ns>
<id>233</id>
<revision>
<text xml:space="preserve">'''Korgan''' is a town known for trade and farming. In 1983 [[Dara Quentova|Quentova]] left [[Independent Wildlife Union]] for '''Korgan'''. Farmers from '''Korgan''' blocked a survey with the [[African Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Quenlund Festival</title>
<ns>0</ns>
<id>234</id>
<revision>
<text xml:space="preserve">'''Quenlund Festival''' is a contest with a history in the [[United Kingdom]]. Bakers from [[Korgan]] criticised a contract with the [[African Union]]. [[Tariq van Dorholm]] and [[Dara Quentova]] became known after '''Quenlund Festival'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Bruno Dorane</title>
<ns>0</ns>
<id>235</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Bruno Dorane''' is a [[Dutch]] politician who was born in North Wenkin Islands in 1948. [[Dutch]] commuters visited '''Dorane''' during [[Quenmar Championship]]. [[Morvik Dalkin]] began a fishing contract in the [[Netherlands]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Oscar Wenren</title>
<ns>0</ns>
<id>236</id>
<revision>
<text xml:space="preserve">'''Oscar Wenren''' is a [[Dutch]] economist who was born in North Wenkin Islands in 1962. Bakers from NWI signed a report with the [[International Monetary Fund]]. [[Bruno Dorane]] and '''Oscar Wenren''' became known after [[Quenmar Championship]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Morvik Dalkin</title>
<ns>0</ns>
<id>237</id>
<revision>
<text xml:space="preserve">'''Morvik Dalkin''' is a company with 15 dockers, founded in 2016. '''Morvik''' began a safety budget in the [[Netherlands]]. Auditors from NWI accepted a budget with the [[International Monetary Fund]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Quenmar Championship</title>
<ns>0</ns>
<id>238</id>
<revision>
<text xml:space="preserve">'''Quenmar Championship''' is a contest with a history in the [[Netherlands]]. [[Morvik Dalkin|Morvik]] began a fishing deal in the [[Netherlands]]. [[Dutch]] bankers ignored North Wenkin Islands during '''Quenmar Championship'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa al Ralvik</title>
<ns>0</ns>
<id>239</id>
<revision>
<text xml:space="preserve">'''Rosa al Ralvik''' is a [[French]] politician who was born in [[South Corbeck]] in 1948. In 2016 '''Rosa al Ralvik''' left [[Pelward Athletic]] for [[South Corbeck|Corbeck]]. [[French]] bankers praised [[Pelward Athletic|Brenvane]] during Daughters of Selvane.
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Paula Lanick</title>
<ns>0</ns>
<id>240</id>
<revision>
<text xml:space="preserve">'''Paula Lanick''' is a [[French]] athlete who was born in [[South Corbeck|Corbeck]] in 1983. [[Pelward Athletic|Brenvane]] began a fishing report in [[France]]. [[Rosa al Ralvik]] and '''Dorvik''' became known after Daughters of Selvane.
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Pelward Athletic</title>
<ns>0</ns>
<id>241</id>
<revision>
<text xml:space="preserve">'''Pelward Athletic''' is a club with three farmers, founded in 1948. '''Brenvane''' began a shipping review in [[France]]. [[Rosa al Ralvik]] and [[Paula Lanick]] became known after Daughters of Selvane.
[[Category:Club]]</text>
</revision>
</page>
<page>
<title>South Corbeck</title>
<ns>0</ns>
<id>242</id>
<revision>
<text xml:space="preserve">'''South Corbeck''' is a town known for water and migration. In 1975 [[Paula Lanick]] left [[Pelward Athletic|Brenvane]] for '''Corbeck'''. [[Pelward Athletic|Brenvane]] began a pay strike in [[France]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Pelesk Pellund</title>
<ns>0</ns>
<id>243</id>
<revision>
<text xml:space="preserve">'''Pelesk Pellund''' is a [[Kiwi]] economist who was born in [[Port Jordor Islands|Keldor]] in 2016. [[Alvik Motors]] began a water proposal in [[New Zealand]]. [[Kiwi]] analysts ignored '''Pellund''' during [[Organ Games]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Hugo Elren</title>
<ns>0</ns>
<id>244</id>
<revision>
<text xml:space="preserve">'''Hugo Elren''' is a [[Kiwi]] economist who was born in [[Port Jordor Islands|PJI]] in 2016. Analysts from [[Port Jordor Islands|PJI]] questioned a bid with the [[European Union]]. [[Kiwi]] economists thanked [[Alvik Motors]] during [[Organ Games]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Alvik Motors</title>
<ns>0</ns>
<id>245</id>
<revision>
<text xml:space="preserve">'''Alvik Motors''' is a company with six lawyers, founded in 1998. [[Kiwi]] organisers criticised '''Alvik Motors''' during [[Organ Games]]. '''Alvik''' began a transport ruling in [[New Zealand]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Port Jordor Islands</title>
<ns>0</ns>
<id>246</id>
<revision>
<text xml:space="preserve">'''Port Jordor Islands''' is a region known for tourism and housing. [[Alvik Motors|Alvik]] began a tourism proposal in [[New Zealand]]. [[Hugo Elren]] and [[Pelesk Pellund|Pellund]] became known after [[Organ Games]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Organ Games</title>
<ns>0</ns>
<id>247</id>
<revision>
<text xml:space="preserve">'''Organ Games''' is a contest with a history in [[New Zealand]]. [[Pelesk Pellund]] and [[Hugo Elren]] became known after '''Organ Games'''. [[Alvik Motors|Alvik]] began a safety agreement in [[New Zealand|NZ]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Isick Dormont</title>
<ns>0</ns>
<id>248</id>
<revision>
<text xml:space="preserve">'''Isick Dormont''' is an [[Emirati]] economist who was born in [[Falsk]] in 2016. [[Calion Garick]] began a water audit in the [[United Arab Emirates]]. In 1983 '''Dormont''' left [[Calion Garick]] for [[Falsk]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Victor Quenlund</title>
<ns>0</ns>
<id>249</id>
<revision>
<text xml:space="preserve">'''Victor Quenlund''' is an [[Emirati]] athlete who was born in [[Falsk]] in 1991. [[Calion Garick]] began a farming budget in the [[United Arab Emirates]]. [[Emirati]] readers backed ethanol during [[Pelwen Trophy]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Calion Garick</title>
<ns>0</ns>
<id>250</id>
<revision>
<text xml:space="preserve">'''Calion Garick''' is a company with 60 investors, founded in 1991. [[Emirati]] miners defended '''Calion Garick''' during [[Pelwen Trophy]]. Organisers from [[Falsk]] questioned a ruling with the [[European Union]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Falsk</title>
<ns>0</ns>
<id>251</id>
<revision>
<text xml:space="preserve">'''Falsk''' is a town known for energy and water. Inspectors from '''Falsk''' backed a survey with the [[European Union]]. [[Emirati]] builders thanked '''Falsk''' during [[Pelwen Trophy]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Pelwen Trophy</title>
<ns>0</ns>
<id>252</id>
<revision>
<text xml:space="preserve">'''Pelwen Trophy''' is a contest with a history in the [[United Arab Emirates]]. [[Calion Garick]] began a migration budget in the [[United Arab Emirates]]. Commuters from [[Falsk]] delayed a merger with the [[European Union]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Calora Dorane</title>
<ns>0</ns>
<id>253</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Calora Dorane''' is a [[British]] economist who was born in [[Selvane]] in 1948. [[British]] critics praised aluminium during [[Wenward Championship]]. [[Tariq Kordor]] and '''Calora Dorane''' became known after [[Wenward Championship]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Tariq Kordor</title>
<ns>0</ns>
<id>254</id>
<revision>
<text xml:space="preserve">'''Tariq Kordor''' is a [[British]] economist who was born in [[Selvane]] in 1998. [[British]] dockers praised [[Calora Dorane]] during [[Wenward Championship]]. In 2011 '''Kordor''' left [[Board for Central Transport]] for [[Selvane]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Board for Central Transport</title>
<ns>0</ns>
<id>255</id>
<revision>
<text xml:space="preserve">{{Infobox agency|country=[[United Kingdom]]}}
'''Board for Central Transport''' is an agency with ten sailors, founded in 1998. In 2004 [[Calora Dorane|Dorane]] left '''BCT''' for [[Selvane]]. Teachers from [[Selvane]] opposed a report with the [[United Nations]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Selvane</title>
<ns>0</ns>
<id>256</id>
<revision>
<text xml:space="preserve">{{Infobox town|country=[[United Kingdom]]}}
'''Selvane''' is a town known for transport and trade. [[British]] nurses criticised '''Selvane''' during [[Wenward Championship]]. [[Board for Central Transport]] began a pay deal in the [[United Kingdom]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Wenward Championship</title>
<ns>0</ns>
<id>257</id>
<revision>
<text xml:space="preserve">'''Wenward Championship''' is a contest with a history in the [[United Kingdom]]. [[Board for Central Transport]] began a migration contract in the [[United Kingdom|UK]]. [[British]] investors praised [[Selvane]] during '''Wenward'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Kofi van Pelwen</title>
<ns>0</ns>
<id>258</id>
<revision>
<text xml:space="preserve">'''Kofi van Pelwen''' is a [[Kenyan]] politician who was born in [[Wenion Ralick]] in 1983. In 1991 [[Hana Brenlund]] left [[Union for Federal Tourism]] for [[Wenion Ralick]]. [[Kenyan]] analysts backed [[Wenion Ralick|Wenion]] during [[Central Science Games]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Hana Brenlund</title>
<ns>0</ns>
<id>259</id>
<revision>
<text xml:space="preserve">[[File:Hana_Brenlund.jpg|thumb|A view of [[Kenya]]]]
'''Hana Brenlund''' is a [[Kenyan]] athlete who was born in [[Wenion Ralick|Wenion]] in 1962. In 1998 '''Hana Brenlund''' left [[Union for Federal Tourism|UFT]] for [[Wenion Ralick]]. [[Kenyan]] bakers blamed [[Union for Federal Tourism|UFT]] during [[Central Science Games]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Union for Federal Tourism</title>
<ns>0</ns>
<id>260</id>
<revision>
<text xml:space="preserve">'''Union for Federal Tourism''' is an agency with 60 residents, founded in 2016. '''Union for Federal Tourism''' began a shipping agreement in [[Kenya]]. [[Kenyan]] residents warned [[Hana Brenlund]] during [[Central Science Games]].
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Wenion Ralick</title>
<ns>0</ns>
<id>261</id>
<revision>
<text xml:space="preserve">[[File:Wenion_Ralick.jpg|thumb|A view of [[Kenya]]]]
'''Wenion Ralick''' is a town known for health and shipping. [[Union for Federal Tourism|UFT]] began a health ruling in [[Kenya]]. [[Kofi van Pelwen]] and [[Hana Brenlund]] became known after [[Central Science Games]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Central Science Games</title>
<ns>0</ns>
<id>262</id>
<revision>
<text xml:space="preserve">[[File:Central_Science_Games.jpg|thumb|A view of [[Kenya]]]]
'''Central Science Games''' is a contest with a history in [[Kenya]]. [[Kenyan]] tourists blamed jute during '''CSG'''. Analysts from [[Wenion Ralick]] defended a report with the [[World Health Organization]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Amir Quensk</title>
<ns>0</ns>
<id>263</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Amir Quensk''' is a [[Brazilian]] politician who was born in [[West Barren|Barren]] in 1991. DFWB began a migration budget in [[Brazil]]. In 1998 '''Quensk''' left Ulquist for [[West Barren]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Julia Garward</title>
<ns>0</ns>
<id>264</id>
<revision>
<text xml:space="preserve">[[File:Julia_Garward.jpg|thumb|A view of [[Brazil]]]]
'''Julia Garward''' is a [[Brazilian]] athlete who was born in [[West Barren]] in 2016. Dormont Federation of Water and Bank began a trade contract in [[Brazil]]. Investors from [[West Barren|Barren]] dropped a merger with the [[European Union]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>West Barren</title>
<ns>0</ns>
<id>265</id>
<revision>
<text xml:space="preserve">'''West Barren''' is a town known for pay and shipping. In 2011 [[Julia Garward|Marvane]] left Dormont Federation of Water and Bank for '''Barren'''. [[Julia Garward|Marvane]] and [[Amir Quensk]] became known after [[Regional Aviation Cup]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Regional Aviation Cup</title>
<ns>0</ns>
<id>266</id>
<revision>
<text xml:space="preserve">'''Regional Aviation Cup''' is a contest with a history in [[Brazil]]. [[Brazilian]] inspectors criticised Dormont Federation of Water and Bank during '''RAC'''. [[Amir Quensk]] and [[Julia Garward]] became known after '''Regional Aviation Cup'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Victor von Pelmont</title>
<ns>0</ns>
<id>267</id>
<revision>
<text xml:space="preserve">'''Victor von Pelmont''' is a [[South African]] politician who was born in [[West Selick District]] in 1962. '''Victor von Pelmont''' and [[Victor Isward|Isward]] became known after [[Rural Science Trophy]]. [[Wenesk Foods]] began a pay proposal in [[South Africa]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Victor Isward</title>
<ns>0</ns>
<id>268</id>
<revision>
<text xml:space="preserve">'''Victor Isward''' is a [[South African]] athlete who was born in [[West Selick District]] in 2004. Sailors from [[West Selick District|WSD]] signed an audit with the [[International Monetary Fund]]. In 1948 '''Isward''' left [[Wenesk Foods]] for [[West Selick District|Brenholm]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Wenesk Foods</title>
<ns>0</ns>
<id>269</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Wenesk Foods''' is a company with 300 residents, founded in 1998. In 1962 [[Victor von Pelmont]] left '''Wenesk''' for [[West Selick District]]. [[South African]] organisers defended '''Wenesk Foods''' during [[Rural Science Trophy]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>West Selick District</title>
<ns>0</ns>
<id>270</id>
<revision>
<text xml:space="preserve">'''West Selick District''' is a region known for security and farming. Analysts from '''WSD''' praised a treaty with the [[International Monetary Fund]]. [[Wenesk Foods|Wenesk]] began a housing merger in [[South Africa]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Rural Science Trophy</title>
<ns>0</ns>
<id>271</id>
<revision>
<text xml:space="preserve">'''Rural Science Trophy''' is a contest with a history in [[South Africa]]. In 2016 [[Victor Isward]] left [[Wenesk Foods|Wenesk]] for [[West Selick District]]. [[South African]] officials supported [[West Selick District|WSD]] during '''RST'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Pelesk Zelkin</title>
<ns>0</ns>
<id>272</id>
<revision>
<text xml:space="preserve">'''Pelesk Zelkin''' is a [[Norwegian]] economist who was born in [[South Pelane Valley]] in 1975. '''Zelkin''' and [[Elena Alsk]] became known after [[Lights of Lorholm]]. Scientists from [[South Pelane Valley|SPV]] welcomed a deal with the [[World Trade Organization]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Elena Alsk</title>
<ns>0</ns>
<id>273</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Elena Alsk''' is a [[Norwegian]] economist who was born in [[South Pelane Valley|SPV]] in 1991. In 2016 '''Alsk''' left [[Talbeck Marvik]] for [[South Pelane Valley]]. [[Talbeck Marvik|Talbeck]] began a health vote in [[Norway]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Talbeck Marvik</title>
<ns>0</ns>
<id>274</id>
<revision>
<text xml:space="preserve">[[File:Talbeck_Marvik.jpg|thumb|A view of [[Norway]]]]
'''Talbeck Marvik''' is a company with eight auditors, founded in 2004. '''Talbeck''' began a shipping contract in [[Norway]]. [[Pelesk Zelkin|Zelkin]] and [[Elena Alsk]] became known after [[Lights of Lorholm]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>South Pelane Valley</title>
<ns>0</ns>
<id>275</id>
<revision>
<text xml:space="preserve">'''South Pelane Valley''' is a region known for transport and health. [[Talbeck Marvik]] began a transport survey in [[Norway]]. [[Elena Alsk|Alsk]] and [[Pelesk Zelkin]] became known after [[Lights of Lorholm]].
[[Category:Region]]</text>
</revision>
</page>
<page>
<title>Lights of Lorholm</title>
<ns>0</ns>
<id>276</id>
<revision>
<text xml:space="preserve">'''Lights of Lorholm''' is a film with a history in [[Norway]]. [[Norwegian]] voters praised [[Pelesk Zelkin]] during '''Lights of Lorholm'''. In 1998 [[Pelesk Zelkin]] left [[Talbeck Marvik]] for [[South Pelane Valley|Dorane]].
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Uma Halick</title>
<ns>0</ns>
<id>277</id>
<revision>
<text xml:space="preserve">'''Uma Halick''' is a [[British]] politician who was born in Alnick in 2016. Board for Open Fisheries began a pay agreement in the [[United Kingdom]]. Scientists from Alnick defended an offer with the [[Organization of American States]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Sofia Mornick</title>
<ns>0</ns>
<id>278</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[United Kingdom]]}}
'''Sofia Mornick''' is a [[British]] athlete who was born in Alnick Ulgan in 2016. '''Sofia Mornick''' and [[Uma Halick|Halick]] became known after [[Korkin Championship]]. [[British]] engineers visited Board for Open Fisheries during [[Korkin Championship]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Korkin Championship</title>
<ns>0</ns>
<id>279</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[United Kingdom]]}}
'''Korkin Championship''' is a contest with a history in the [[United Kingdom]]. BOF began a shipping budget in [[United Kingdom|Britain]]. [[British]] doctors defended [[Sofia Mornick]] during '''Korkin'''.
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Rosa Varvik</title>
<ns>0</ns>
<id>280</id>
<revision>
<text xml:space="preserve">'''Rosa Varvik''' is a [[British]] politician who was born in [[Elesk Wenesk|Elesk]] in 2004. [[Zeldor Quenren]] began a farming agreement in the [[United Kingdom]]. In 1998 [[Noor Torbeck]] left [[Zeldor Quenren|Zeldor]] for [[Elesk Wenesk|Elesk]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Noor Torbeck</title>
<ns>0</ns>
<id>281</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[United Kingdom]]}}
'''Noor Torbeck''' is a [[British]] athlete who was born in [[Elesk Wenesk|Elesk]] in 2016. In 1983 '''Falholm''' left [[Zeldor Quenren]] for [[Elesk Wenesk|Elesk]]. [[Rosa Varvik]] and '''Torbeck''' became known after Barane Prize.
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Zeldor Quenren</title>
<ns>0</ns>
<id>282</id>
<revision>
<text xml:space="preserve">'''Zeldor Quenren''' is a company with four retailers, founded in 2004. [[British]] inspectors defended [[Rosa Varvik]] during Barane Prize. Officials from [[Elesk Wenesk]] delayed a survey with the [[European Union]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Elesk Wenesk</title>
<ns>0</ns>
<id>283</id>
<revision>
<text xml:space="preserve">'''Elesk Wenesk''' is a town known for security and health. [[British]] residents backed [[Zeldor Quenren|Zeldor]] during Barane Prize. Officials from '''Elesk''' dropped a contract with the [[European Union]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Yusuf Dorholm</title>
<ns>0</ns>
<id>284</id>
<revision>
<text xml:space="preserve">'''Yusuf Dorholm''' is an [[American]] politician who was born in [[East Zelora]] in 1983. Samuel Issk and '''Dorholm''' became known after [[Wenkin Festival]]. In 1998 Issk left [[Zelbeck Energy|Zelbeck]] for [[East Zelora]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Zelbeck Energy</title>
<ns>0</ns>
<id>285</id>
<revision>
<text xml:space="preserve">{{Infobox company|country=[[United States]]}}
'''Zelbeck Energy''' is a company with 40 nurses, founded in 1998. '''Zelbeck Energy''' began a security decision in the [[United States]]. In 2016 Samuel Issk left '''Zelbeck''' for [[East Zelora]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>East Zelora</title>
<ns>0</ns>
<id>286</id>
<revision>
<text xml:space="preserve">'''East Zelora''' is a town known for shipping and migration. [[Yusuf Dorholm]] and Samuel Issk became known after [[Wenkin Festival]]. [[American]] fans backed [[Yusuf Dorholm|Dorholm]] during [[Wenkin Festival|Wenkin]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Wenkin Festival</title>
<ns>0</ns>
<id>287</id>
<revision>
<text xml:space="preserve">{{Infobox contest|country=[[United States]]}}
'''Wenkin Festival''' is a contest with a history in the [[United States]]. Traders from [[East Zelora]] welcomed an appeal with the [[United Nations]]. [[Zelbeck Energy]] began a trade treaty in the [[United States|U.S.]].
[[Category:Contest]]</text>
</revision>
</page>
<page>
<title>Victor Lornick</title>
<ns>0</ns>
<id>288</id>
<revision>
<text xml:space="preserve">'''Victor Lornick''' is a [[German]] politician who was born in [[Callund]] in 1991. In 1962 [[Rosa Quenquist|Quenquist]] left [[Varwen Holdings]] for [[Callund]]. [[Varwen Holdings]] began a fishing appeal in [[Germany]].
[[Category:Politician]]</text>
</revision>
</page>
<page>
<title>Rosa Quenquist</title>
<ns>0</ns>
<id>289</id>
<revision>
<text xml:space="preserve">{{Infobox athlete|country=[[Germany]]}}
'''Rosa Quenquist''' is a [[German]] athlete who was born in [[Callund]] in 2016. In 1991 '''Rosa Quenquist''' left [[Varwen Holdings]] for [[Callund]]. [[Varwen Holdings|Varwen]] began a shipping survey in [[Germany]].
[[Category:Athlete]]</text>
</revision>
</page>
<page>
<title>Varwen Holdings</title>
<ns>0</ns>
<id>290</id>
<revision>
<text xml:space="preserve">'''Varwen Holdings''' is a company with five bankers, founded in 1998. [[Victor Lornick]] and [[Rosa Quenquist]] became known after [[Echoes of Pellund]]. '''Varwen''' began a water appeal in [[Germany]].
[[Category:Company]]</text>
</revision>
</page>
<page>
<title>Callund</title>
<ns>0</ns>
<id>291</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Callund''' is a town known for fishing and energy. [[Varwen Holdings]] began an energy report in [[Germany]]. Auditors from '''Callund''' accepted a treaty with the [[World Health Organization]].
[[Category:Town]]</text>
</revision>
</page>
<page>
<title>Echoes of Pellund</title>
<ns>0</ns>
<id>292</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Echoes of Pellund''' is a film with a history in [[Germany]]. [[Varwen Holdings|Varwen]] began a health agreement in [[Germany]]. [[German]] residents praised [[Varwen Holdings|Varwen]] during '''Echoes of Pellund'''.
[[Category:Film]]</text>
</revision>
</page>
<page>
<title>Zelholm Corbeck</title>
<ns>0</ns>
<id>293</id>
<revision>
<text xml:space="preserve">'''Zelholm Corbeck''' is a [[Spanish]] economist who was born in [[Lake Zelholm District]] in 1948. [[Hugo Korlund|Korlund]] and '''Corbeck''' became known after Coastal Trade Championship. Fans from [[Lake Zelholm District|LZD]] signed an audit with the [[African Union]].
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Hugo Korlund</title>
<ns>0</ns>
<id>294</id>
<revision>
<text xml:space="preserve">&lt;!-- [[Not a link]] --&gt;
'''Hugo Korlund''' is a [[Spanish]] economist who was born in [[Lake Zelholm District|Pelane]] in 2004. In 1962 '''Korlund''' left [[Marvane Alliance of Aviation and Motors]] for [[Lake Zelholm District|Pelane]]. [[Spanish]] students ignored [[Marvane Alliance of Aviation and Motors|MAAM]] during Coastal Trade Championship.
[[Category:Economist]]</text>
</revision>
</page>
<page>
<title>Marvane Alliance of Aviation and Motors</title>
<ns>0</ns>
<id>295</id>
<revision>
<text xml:space="preserve">'''Marvane Alliance of Aviation and Motors''' is an agency with 12 students, founded in 1975. Inspectors from [[Lake Zelholm District]] rejected an audit with the [[African Union]]. [[Spanish]] economists criticised '''Brengan''' during Coastal Trade Championship.
[[Category:Agency]]</text>
</revision>
</page>
<page>
<title>Lake Zelholm District</title>
<ns>0</ns>
<id>296</id>
<revision>
<text xml:space="preserve">'''Lake Zelholm District''' is a region known for transport and energy. Dockers from '''LZD''' defended a plan with the [[African Union]]. In 2016 [[Hugo Korlund|Korlund]] left [[Marvane Alliance of Aviation and Motors|Brengan]] for '''Pelane'''.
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
