"""Buys one evidence report with the official x402 client.

pip install -r requirements.txt
CITEGATE_URL=... PAYER_KEY=0x... CLAIM=... SOURCE_URL=... python buy.py
"""

import os
import sys
from urllib.parse import urljoin

from eth_account import Account
from x402 import x402ClientSync
from x402.http import decode_payment_response_header
from x402.http.clients import x402_requests
from x402.mechanisms.evm import EthAccountSigner
from x402.mechanisms.evm.exact.register import register_exact_evm_client

client = x402ClientSync()
register_exact_evm_client(client, EthAccountSigner(Account.from_key(os.environ["PAYER_KEY"])))

with x402_requests(client) as session:
    response = session.post(
        urljoin(os.environ["CITEGATE_URL"], "/v1/evidence"),
        json={"question": os.environ["CLAIM"], "urls": [os.environ["SOURCE_URL"]]},
        timeout=300,  # The library's httpx client needs this too: it gives up after 5 s.
    )
if not response.ok:
    sys.exit(f"{response.status_code}: {response.text}")

report = response.json()
print(f"{report['assessment']['status']}: {report['assessment']['basis']}")
for item in report["sources"][0]["evidence"]:
    print(f'"{item["excerpt"]}"\n  {item["link"]}')
print("transaction", decode_payment_response_header(response.headers["PAYMENT-RESPONSE"]).transaction)
