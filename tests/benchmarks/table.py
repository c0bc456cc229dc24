"""Stands in for boto3's DynamoDB client, in memory, and lists the calls that it would bill."""

import math
import threading
from typing import NamedTuple

from botocore.exceptions import ClientError

KB = 1024


class TableCall(NamedTuple):
    writes: bool
    key: str
    # The item before the call and after it. Either may be empty.
    old: dict
    new: dict

    @property
    def size(self):
        return max(item_size(self.old), item_size(self.new))

    @property
    def units(self):
        """Even a missing item costs one."""
        return math.ceil(self.size / (KB if self.writes else 4 * KB)) or 1


def item_size(item):
    """By DynamoDB's rules: names and values, and a byte for every two digits of a number."""
    return sum(len(name) + _value_size(value) for name, value in item.items())


def _value_size(value):
    ((kind, content),) = value.items()
    return math.ceil(len(content) / 2) + 1 if kind == "N" else len(content)


class Table:
    def __init__(self):
        self.items = {}
        self.calls = []
        self._lock = threading.Lock()

    def get_item(self, **request):
        key = request["Key"]["pk"]["S"]
        item = self.items.get(key, {})
        self.calls.append(TableCall(False, key, item, item))
        return {"Item": item}

    def batch_get_item(self, **request):
        """Each item is billed as if it had been read alone."""
        ((table, wanted),) = request["RequestItems"].items()
        items = (self.get_item(Key=key)["Item"] for key in wanted["Keys"])
        return {"Responses": {table: list(filter(None, items))}}

    def put_item(self, **request):
        key = request["Item"]["pk"]["S"]
        with self._lock:
            old = self.items.get(key, {})
            self.calls.append(TableCall(True, key, old, request["Item"]))
            wanted = request.get("ExpressionAttributeValues", {}).get(":version")
            if "ConditionExpression" in request and old.get("version") != wanted:
                failure = {"Error": {"Code": "ConditionalCheckFailedException"}, "Item": old}
                raise ClientError(failure, "PutItem")
            self.items[key] = request["Item"]

    def delete_item(self, **request):
        key = request["Key"]["pk"]["S"]
        self.calls.append(TableCall(True, key, self.items.pop(key, {}), {}))

    def update_item(self, **request):
        """Only ever adds one to a counter."""
        count = self.items.get(request["Key"]["pk"]["S"], {}).get("version", {"N": "0"})
        expires = request["ExpressionAttributeValues"][":expires"]
        item = request["Key"] | {"version": {"N": str(int(count["N"]) + 1)}, "expires": expires}
        self.put_item(Item=item)
        return {"Attributes": item}
